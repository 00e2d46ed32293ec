import { packs } from '@/formats/daggerheart';

export { packs } from '@/formats/daggerheart';
