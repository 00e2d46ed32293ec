import { RollScreen } from '@/games/shared/roll/RollScreen';
import type { SheetId } from '@/rules/core/ids';
import { ROLL_KIT } from './kit';

export const RollBuilder = ({ id }: { id: SheetId }) => <RollScreen kit={ROLL_KIT} id={id} />;
