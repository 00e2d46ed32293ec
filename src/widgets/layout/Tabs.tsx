import { useRef, type KeyboardEvent } from 'react';

interface TabsProps {
  label: string;
  names: readonly string[];
  chosen: string;
  onChoose: (name: string) => void;
  /** Of the element that shows what is chosen. */
  panelId: string;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The tabs stay in view while what they show scrolls. */
export function Tabs({ label, names, chosen, onChoose, panelId }: TabsProps) {
  const list = useRef<HTMLDivElement>(null);
  const at = names.indexOf(chosen);

  function choose(name: string) {
    onChoose(name);
    list.current?.closest('main')?.scrollTo({ top: 0 });
  }

  function step({ key }: KeyboardEvent) {
    const by = STEPS[key];
    if (!by) return;
    const tabs = [...(list.current?.querySelectorAll('button') ?? [])];
    const next = tabs.at((at + by) % tabs.length);
    next?.focus();
    next?.click();
  }

  return (
    <div
      ref={list}
      role="tablist"
      aria-label={label}
      className="section-tabs sticky top-0 z-10 short:static"
      onKeyDown={step}
    >
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          aria-controls={panelId}
          tabIndex={name === chosen ? 0 : -1}
          className="section-tab"
          onClick={() => choose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
