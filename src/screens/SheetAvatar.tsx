import { nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { usePortrait } from '@/stores/portraits';
import { Avatar } from '@/widgets/display/Avatar';

export function SheetAvatar({ sheet, className }: { sheet: Sheet; className?: string }) {
  return <Avatar name={nameOf(sheet)} image={usePortrait(sheet)} className={className} />;
}
