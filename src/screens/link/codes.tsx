import { Check, Copy } from 'lucide';
import { useState } from 'react';
import { showAlert } from '@/stores/notices';
import { Button } from '@/widgets/buttons/Button';
import { QrCode } from '@/widgets/codes/QrCode';
import { Scanner } from '@/widgets/codes/Scanner';
import { Hint } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { Form } from '@/widgets/forms/Form';

export const NEEDS_HTTPS =
  'Linking needs https, or localhost. This address is plain http, where browsers allow neither its encryption nor the camera.';

/** A code to be scanned, or sent as text. */
export function ShownCode({ label, code }: { label: string; code: string }) {
  const [copied, setCopied] = useState('');
  const copy = () =>
    navigator.clipboard.writeText(code).then(
      () => setCopied(code),
      () => showAlert('It could not be copied. Select the text instead.'),
    );
  return (
    <>
      <QrCode label={`${label} as a QR code`} text={code} />
      <div className="flex items-end gap-1.5">
        <TextField
          label={`${label} as text`}
          readOnly
          maxLength={undefined}
          className="flex-1"
          value={code}
          onChange={() => undefined}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={copied === code ? Check : Copy} onClick={copy}>
          Copy
        </Button>
      </div>
    </>
  );
}

interface CodeInputProps {
  label: string;
  camera: MediaStream | null | undefined;
  /** It refuses a code that it cannot use. */
  take: (code: string) => Promise<unknown>;
}

export function CodeInput({ label, camera, take }: CodeInputProps) {
  const pasted = useBound('');
  const use = (code: string) =>
    take(code).catch((error: unknown) =>
      showAlert(error instanceof Error ? error.message : String(error)),
    );
  return (
    <>
      {camera && <Scanner camera={camera} onCode={use} />}
      {camera === null && <Hint>The camera is not available. Allow it, or paste the code.</Hint>}
      <Form onSubmit={() => use(pasted.value)} className="flex items-end gap-1.5">
        <TextField
          label={label}
          autoCapitalize="off"
          maxLength={undefined}
          className="flex-1"
          {...pasted}
        />
        <Button type="submit">Use code</Button>
      </Form>
    </>
  );
}
