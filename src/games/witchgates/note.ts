import type { Note } from '@/formats/markdown';
import { figureForEach, reading } from '@/games/shared/sheet/figures';
import { dotted, listed } from '@/rules/core/words';
import { skillName, usedBoxes, type Character } from '@/rules/witchgates/character/character';
import { notchesOf } from '@/rules/witchgates/character/miss-fortune';
import { ATTRIBUTES } from '@/rules/witchgates/terms';
import { factionLine, legacyLines, meritLine, orderLine, projectLine } from './lines';

export const noteOf = (pc: Character): Note => ({
  figures: [{ ...figureForEach(ATTRIBUTES, (name) => pc.attributes[name]), XP: pc.xp.value }],
  sections: {
    'Miss-fortune': dotted(...ATTRIBUTES.map((name) => `${notchesOf(pc, name).value} ${name}`)),
    Skills: pc.skills.map((skill) => ({
      name: skillName(skill),
      detail: dotted(`level ${skill.level}`, skill.kind !== 'skill' && skill.kind),
    })),
    Merits: pc.merits.map((merit) => ({
      ...merit,
      detail: dotted(
        meritLine(merit),
        merit.fuelled && 'fuelled',
        `${reading(usedBoxes(merit))} marked`,
      ),
    })),
    Legacies: legacyLines(pc),
    'Vulnerable to': listed(pc.vulnerable),
    Injuries: pc.injuries.map(({ name, penalty }) => ({ name, detail: `cut ${penalty.value}` })),
    Esoterics: pc.esoterics,
    'Lost words': pc.lostWords,
    Factions: pc.factions.map((faction) => ({ ...faction, detail: factionLine(faction) })),
    Orders: pc.orders.map((order) => ({ ...order, detail: orderLine(order) })),
    Tasks: pc.tasks.map(({ name, progress }) => ({ name, detail: reading(progress) })),
    Projects: pc.projects.map((project) => ({ ...project, detail: projectLine(project) })),
    Phrases: pc.phrases.map(({ name, defining }) => ({ name, detail: defining ? 'defining' : '' })),
  },
});
