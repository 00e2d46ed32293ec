export { packs } from '@/formats/daggerheart';
