import { clsx } from 'clsx';
import type { IconNode } from 'lucide';
import type { ComponentProps } from 'react';
import { Glyph } from '../display/Glyph';
import { buttonClass } from './Button';

interface FileButtonProps extends Pick<ComponentProps<'input'>, 'accept' | 'multiple'> {
  label: string;
  icon: IconNode;
  onPick: (files: File[]) => void;
}

export function FileButton({ label, icon, onPick, ...input }: FileButtonProps) {
  return (
    <label
      className={clsx(
        buttonClass(),
        'relative px-3 outline-offset-2 outline-accent has-focus-visible:outline-2',
      )}
    >
      <Glyph icon={icon} className="size-4 shrink-0" />
      {label}
      <input
        type="file"
        className="absolute -inset-0.5 w-[calc(100%+4px)] cursor-pointer opacity-0"
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or the same file could not be picked twice running.
          target.value = '';
          if (files.length > 0) onPick(files);
        }}
        {...input}
      />
    </label>
  );
}
