import { Plus, X } from 'lucide-react';
import { IconButton } from './Button';

interface AddButtonProps {
  noun: string;
  isOpen: boolean;
  onChange: (isOpen: boolean) => void;
}

/** Opens a form inside its panel, where it covers nothing. */
export function AddButton({ noun, isOpen, onChange }: AddButtonProps) {
  return (
    <IconButton
      icon={isOpen ? X : Plus}
      label={`New ${noun}`}
      aria-expanded={isOpen}
      onClick={() => onChange(!isOpen)}
    />
  );
}
