import { nameOf, textField, type Sheet } from '@/rules/core/sheet/sheet';
import { usePortrait } from '@/stores/portraits';
import { Avatar } from '@/widgets/display/Avatar';

interface SheetAvatarProps {
  sheet: Sheet;
  className?: string;
}

function StoredPortrait({ sheet, className }: SheetAvatarProps) {
  return <Avatar name={nameOf(sheet)} image={usePortrait(sheet)} className={className} />;
}

/** Nothing, for a sheet that has no portrait. */
export function Portrait(props: SheetAvatarProps) {
  return textField(props.sheet, 'portrait') && <StoredPortrait {...props} />;
}

/** A portrait, or else an initial. */
export function SheetAvatar({ sheet, className }: SheetAvatarProps) {
  if (textField(sheet, 'portrait')) return <StoredPortrait sheet={sheet} className={className} />;
  return <Avatar name={nameOf(sheet)} className={className} />;
}
