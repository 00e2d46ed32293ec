import { clsx } from 'clsx';
import { Delete } from 'lucide';
import { useState } from 'react';
import { orRefuse, tryRule } from '@/rules/core/action/refusal';
import { typedDie, type DieSpec } from '@/rules/core/dice/dice';
import { parseWholeNumber, times } from '@/rules/core/numbers';
import { Button } from '../buttons/Button';
import { REPEATS } from '../buttons/double-tap';
import { TextField } from '../forms/fields';
import { Form } from '../forms/Form';
import { Dialog } from '../layout/Dialog';
import { Die, dieName } from './Die';

/** Bigger dice are typed only. */
const MAX_KEYS = 20;

interface DicePadProps {
  specs: readonly DieSpec[];
  /** With every face, or with null if the player gives up. */
  onDone: (faces: number[] | null) => void;
}

function readFace(spec: DieSpec, text: string) {
  const number = parseWholeNumber(text, { min: -Infinity, max: Infinity });
  const reason = `Type the number on the d${spec.sides}, from 1 to ${spec.sides}.`;
  return tryRule(() => typedDie(spec, orRefuse(number.ok ? number : { ok: false, reason })).face);
}

/** Takes real dice, one tap each. */
export function DicePad({ specs, onDone }: DicePadProps) {
  const [faces, setFaces] = useState<number[]>([]);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  const spec = specs[faces.length];
  if (!spec) return null;

  const isLast = faces.length + 1 === specs.length;
  const enter = (typed: string) => {
    const face = readFace(spec, typed);
    setProblem(face.ok ? null : face.reason);
    setText('');
    if (!face.ok) return;
    if (isLast) onDone([...faces, face.value]);
    else setFaces([...faces, face.value]);
  };

  return (
    <Dialog title="What did you roll?" onClose={() => onDone(null)}>
      <Form onSubmit={() => enter(text)} className="space-y-3">
        <ol className="flex flex-wrap justify-center gap-1">
          {specs.map((each, at) => (
            <li
              key={at}
              aria-current={at === faces.length}
              className={clsx(
                'rounded-xl border p-1',
                at === faces.length ? 'border-accent' : 'border-transparent',
              )}
            >
              <Die
                die={{ ...each, face: faces[at] }}
                size={specs.length > 10 ? 'small' : 'medium'}
              />
            </li>
          ))}
        </ol>
        <p aria-live="polite" className="text-center font-display text-lg">
          {dieName(spec)}
        </p>
        {spec.sides <= MAX_KEYS && (
          <div
            className={clsx(
              'grid gap-1.5',
              spec.sides % 5 === 0
                ? 'grid-cols-5'
                : spec.sides === 6
                  ? 'grid-cols-3'
                  : 'grid-cols-4',
            )}
          >
            {times(spec.sides, (at) => (
              <Button
                key={at}
                className="h-13"
                {...(!isLast && REPEATS)}
                onClick={() => enter(String(at + 1))}
              >
                <span className="font-display text-xl">{at + 1}</span>
              </Button>
            ))}
          </div>
        )}
        <div className="flex items-end gap-1.5">
          <TextField
            label={`Type the d${spec.sides}`}
            inputMode="numeric"
            autoFocus={spec.sides > MAX_KEYS}
            value={text}
            onChange={setText}
            className="flex-1"
          />
          <Button type="submit">Enter</Button>
          <Button
            icon={Delete}
            {...REPEATS}
            disabled={faces.length === 0}
            onClick={() => setFaces(faces.slice(0, -1))}
          >
            Back
          </Button>
        </div>
        {problem && (
          <p role="alert" className="text-sm font-medium text-red">
            {problem}
          </p>
        )}
      </Form>
    </Dialog>
  );
}
