export { packs } from '@/rules/daggerheart/packs';
