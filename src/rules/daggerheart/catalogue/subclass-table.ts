import type { Feature } from '../abilities/feature';
import type { Trait } from '../character/traits';
import { recordFrom } from './records';
import { from } from './shorthand';

type Cards = [foundation?: Feature[], specialization?: Feature[], mastery?: Feature[]];

/** A feature with the name of an earlier one takes its place. */
export const subclass = (
  className: string,
  name: string,
  spellcast: Trait | null,
  ...[first = [], second = [], third = []]: Cards
) =>
  recordFrom('subclass', {
    name,
    className,
    spellcast,
    foundation: from(name, first),
    specialization: from(name, second),
    mastery: from(name, third),
  });
