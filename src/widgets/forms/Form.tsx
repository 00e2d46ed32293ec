import { useRef, type ComponentProps } from 'react';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: () => unknown;
}

/** Submits only when every field parses, and not again while a submission is being stored. */
export function Form({ onSubmit, ...rest }: FormProps) {
  const isBusy = useRef(false);

  async function submit(form: HTMLFormElement) {
    if (!form.checkValidity()) {
      const field = form.querySelector<HTMLInputElement>('input:invalid');
      field?.closest('details')?.setAttribute('open', '');
      field?.focus();
      // A missing name goes on to the rules, which say what is wrong.
      if (!field?.validity.valueMissing) return;
    }
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await onSubmit();
    } finally {
      isBusy.current = false;
    }
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React bubbles events out of portals, so a dialog's form would submit the one behind it.
        event.stopPropagation();
        void submit(event.currentTarget);
      }}
      {...rest}
    />
  );
}
