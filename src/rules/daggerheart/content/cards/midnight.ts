import { ANY } from '../../abilities/amount';
import {
  action,
  auto,
  casters,
  condition,
  damage,
  dice,
  end,
  foe,
  friend,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  party,
  per,
  reaction,
  remind,
  setTokens,
  spellcast,
  them,
  tokens,
  when,
} from '../../abilities/write';
import { card, spell, type BuiltInCard } from '../entry';
import { TOKEN_PER_ACTION } from './arcana';
import { extraDamage } from './bone';

const IN_DISGUISE = offer('roll', ['presence'], { modifiers: [mod('advantage')] });

export const midnight = (): BuiltInCard[] => [
  card('Pick and Pull', 1, 0, {
    reminder: 'Only for mundane locks and traps, or for stealing from someone.',
    abilities: [offer('roll', ['action'], { modifiers: [mod('advantage')] })],
  }),
  spell('Rain of Blades', 1, 1, {
    abilities: [
      action({
        cost: { hope: 1 },
        target: foe('very-close', ANY),
        roll: spellcast(),
        steps: [
          // A second damage step would be a second blow, held against the thresholds by itself.
          them(when(['vulnerable-target'], [extraDamage('Rain of Blades', dice('1d8'))])),
          damage(dice('d8+2', 'proficiency'), 'magic'),
        ],
      }),
    ],
  }),
  spell('Uncanny Disguise', 1, 0, {
    reminder: 'It takes a few minutes to become any humanoid that you can picture.',
    abilities: [
      action({
        cost: { stress: 1 },
        steps: [
          grant('Uncanny Disguise', 'ended', {
            reminder: 'It helps you pass inspection. An action with no roll takes a token too.',
            tokens: per('spellcast'),
            passives: [mod('holds-tokens', per('spellcast'))],
            abilities: [IN_DISGUISE, TOKEN_PER_ACTION],
          }),
        ],
      }),
    ],
  }),
  spell('Midnight Spirit', 2, 1, {
    abilities: [
      action({
        cost: { hope: 1 },
        steps: [
          grant('Midnight Spirit', 'rest', {
            reminder: 'It fetches and carries for you.',
            abilities: [
              action({
                name: 'Send the Spirit',
                target: foe('very-far'),
                roll: spellcast(),
                steps: [damage(dice('d6', 'spellcast'), 'magic'), end()],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Shadowbind', 2, 0, {
    abilities: [
      action({
        target: foe('very-close', ANY),
        roll: spellcast(),
        steps: [them(condition('Restrained'))],
      }),
    ],
  }),
  card('Chokehold', 3, 1, {
    reminder: 'You must be behind someone of about your size.',
    abilities: [
      action({
        cost: { stress: 1 },
        target: foe('melee'),
        steps: [
          them(
            grant('Chokehold', 'temporary', {
              conditions: ['Vulnerable'],
              abilities: [
                auto('struck', ['action'], { steps: [extraDamage('Choked', dice('2d6'))] }),
              ],
            }),
          ),
        ],
      }),
    ],
  }),
  spell('Veil of Night', 3, 1, {
    abilities: [
      action({
        roll: spellcast(13),
        steps: [
          grant('Veil of Night', 'temporary', {
            reminder:
              'A dark curtain within Far range. Across it you are Hidden, and see clearly. Another spell ends it.',
            abilities: [offer('roll', ['attack'], { modifiers: [mod('advantage')] })],
          }),
        ],
      }),
    ],
  }),
  spell('Glyph of Nightfall', 4, 1, {
    abilities: [
      action({
        target: foe('very-close'),
        roll: spellcast(),
        successCost: { hope: 1 },
        steps: [
          them(
            grant('Glyph of Nightfall', 'temporary', {
              // Counted in tokens, because an amount has a least value and a penalty needs a greatest.
              tokens: casters(per('knowledge', 1, 1)),
              passives: [mod('difficulty', per('tokens', -1))],
            }),
          ),
        ],
      }),
    ],
  }),
  card('Stealth Expertise', 4, 0, {
    reminder: 'Only on a roll to sneak: yours, or an ally’s within Close range.',
    abilities: [
      offer('rolled', ['with-fear'], { cost: { stress: 1 }, modifiers: [mod('fear-to-hope')] }),
      offer('ally-rolled', ['with-fear'], {
        cost: { stress: 1 },
        modifiers: [mod('fear-to-hope')],
      }),
    ],
  }),
  spell('Hush', 5, 1, {
    abilities: [
      action({
        target: foe('close'),
        roll: spellcast(),
        successCost: { hope: 1 },
        steps: [
          grant('Hush', 'temporary', {
            abilities: [auto('taking', ['major'], { steps: [end()] })],
          }),
          them(
            grant('Silenced', 'temporary', {
              conditions: ['Silenced'],
              isSole: true,
              partOf: 'Hush',
              reminder:
                'No sound or spell within Very Close range of them. It ends for a Fear, or when its caster takes Major damage.',
            }),
          ),
        ],
      }),
    ],
  }),
  spell('Phantom Retreat', 5, 2, {
    abilities: [
      action({
        cost: { hope: 1 },
        steps: [
          grant('Phantom Retreat', 'rest', {
            abilities: [
              action({
                name: 'Reappear',
                cost: { hope: 1 },
                steps: [remind('You are back where you cast it.'), end()],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Dark Whispers', 6, 0, {
    reminder: 'You can talk mind to mind with anyone you have ever touched.',
    abilities: [
      action({
        cost: { stress: 1 },
        target: foe(),
        roll: spellcast(),
        steps: [
          remind('Learn one: their whereabouts, their doings, their fear, or their dearest love.'),
        ],
      }),
    ],
  }),
  spell('Mass Disguise', 6, 0, {
    reminder: 'It takes a few quiet minutes. The GM says when the countdown ticks.',
    passives: [mod('holds-tokens', 8)],
    abilities: [
      action({
        cost: { stress: 1 },
        target: friend('close', ANY),
        steps: [
          setTokens(8),
          them(
            grant('Mass Disguise', 'ended', {
              reminder: 'A new look, of much the same build, helps you pass inspection.',
              abilities: [IN_DISGUISE],
            }),
          ),
        ],
      }),
      action({
        name: 'Tick the Countdown',
        while: 'holding-tokens',
        steps: [when(['last-token'], [party(end('Mass Disguise'))]), tokens(-1)],
      }),
    ],
  }),
  card('Midnight-Touched', 7, 2, {
    abilities: [
      offer('damage', ['attack', 'success'], {
        while: 'touched',
        cost: { stress: 1 },
        modifiers: [mod('damage', per('fear-die'))],
      }),
      action({
        name: 'Hope for Fear',
        while: 'touched',
        limit: { per: 'rest' },
        steps: [
          when(['no-hope'], [lose('fear'), gain('hope')]),
          remind('Only just as the GM gains a Fear. If they were full already, they take it back.'),
        ],
      }),
    ],
  }),
  spell('Vanishing Dodge', 7, 1, {
    abilities: [
      offer('missed', ['physical'], {
        cost: { hope: 1 },
        steps: [
          remind('Reappear within Close range of the attacker.'),
          grant('Vanishing Dodge', 'ended', { conditions: ['Hidden'], ends: ['action'] }),
        ],
      }),
    ],
  }),
  card('Shadowhunter', 8, 2, {
    reminder: 'Only in dim light or darkness.',
    abilities: [
      action({
        steps: [
          grant('Shadowhunter', 'ended', {
            reminder: 'End it when you step into the light.',
            passives: [mod('evasion'), mod('advantage', 1, { on: ['attack'] })],
          }),
        ],
      }),
    ],
  }),
  spell('Spellcharge', 8, 1, {
    passives: [mod('holds-tokens', per('spellcast'))],
    abilities: [
      offer('damage', ['attack', 'success'], {
        cost: { tokens: 1 },
        repeats: ANY,
        modifiers: [mod('damage', dice('d6'))],
      }),
      auto('taking', ['magic', 'wounded'], { steps: [tokens(per('marked'))] }),
    ],
  }),
  spell('Night Terror', 9, 2, {
    abilities: [
      action({
        limit: { per: 'long-rest' },
        target: foe('very-close', ANY),
        steps: [
          reaction(16, [
            grant('Horrified', 'temporary', { conditions: ['Horrified', 'Vulnerable'] }),
          ]),
          grant('Night Terror', 'scene', {
            reminder:
              'Steal once for each Horrified foe, while the GM has Fear. Then unleash it on them all.',
            passives: [mod('holds-tokens', 12)],
            abilities: [
              action({ name: 'Steal a Fear', steps: [lose('fear'), tokens(1)] }),
              action({
                name: 'Unleash the Terror',
                while: 'holding-tokens',
                target: foe(undefined, ANY),
                steps: [damage(dice('d6', 'tokens'), 'magic'), end()],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  card('Twilight Toll', 9, 1, {
    abilities: [
      action({
        target: foe('far'),
        steps: [
          them(grant('Tolled', 'ended', { isSole: true })),
          grant('Twilight Toll', 'ended', {
            reminder:
              'Only against the Tolled foe. A success earns a token if it leads to no damage roll.',
            passives: [mod('holds-tokens', ANY)],
            abilities: [
              offer('rolled', ['action', 'success'], {
                name: 'Twilight Toll: Earn a Token',
                steps: [tokens(1)],
              }),
              offer('damage', [], {
                cost: { tokens: 1 },
                repeats: ANY,
                modifiers: [mod('damage', dice('d12'))],
              }),
              auto('rest', [], { steps: [setTokens(0)] }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Eclipse', 10, 2, {
    abilities: [
      action({
        limit: { per: 'long-rest', onSuccess: true },
        roll: spellcast(16),
        steps: [
          party(
            grant('Eclipse', 'temporary', {
              reminder:
                'Only within the darkness, out to Far range. The GM can spend a Fear to end it.',
              passives: [mod('shrouded')],
              abilities: [
                // Set at the throw, since nothing automatic after it can reach a target.
                auto('roll', ['action'], { steps: [when(['with-hope'], [them(mark('stress'))])] }),
              ],
            }),
          ),
        ],
      }),
      auto('taking', ['severe'], { while: 'active', steps: [party(end('Eclipse'))] }),
    ],
  }),
  spell('Specter of the Dark', 10, 1, {
    abilities: [
      action({
        cost: { stress: 1 },
        steps: [
          grant('Specter of the Dark', 'ended', {
            conditions: ['Spectral'],
            ends: ['attack'],
            reminder:
              'You drift through solid things, in plain view. Any action roll aimed at a creature ends it.',
            passives: [mod('immune', 1, { on: ['physical'] })],
          }),
        ],
      }),
    ],
  }),
];
