import { ANY } from '../../../abilities/amount';
import {
  action,
  allies,
  anyone,
  auto,
  chance,
  clear,
  condition,
  counting,
  damage,
  dice,
  end,
  gain,
  grant,
  halfDamage,
  lose,
  mark,
  mod,
  offer,
  party,
  per,
  remind,
  setTokens,
  them,
  tokens,
  tokensOn,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { DEATH_MOVE_NOTE } from '../tier-1/shared';
import {
  afflict,
  dilemma,
  disadvantageOn,
  grip,
  LONE_SLOT,
  LOSE_HOPE,
  MARK_ARMOR,
  markEveryHp,
  markStress,
  nextPhase,
  secondSlot,
  stocked,
  stressToAct,
  suffer,
  summonOneOf,
  tickWhenSpotlit,
  untilHealed,
  untilSpotlit,
  vulnerable,
  wayOut,
  WITH_TOKENS,
} from '../tier-3/shared';
import {
  act,
  attack,
  breakFree,
  countdown,
  due,
  held,
  leftToGm,
  momentum,
  needing,
  onHit,
  passive,
  pcs,
  react,
  relentless,
  resist,
  resistant,
  spotlight,
  stance,
  standard,
  startsAt,
  summon,
  terrifying,
  untilHope,
} from '../write';
import { doombringer, relentlessPerPc, roughGround, takeSevere } from './shared';

const CRACK = [
  when(
    ['last-token'],
    [
      grant('Hide shattered', 'ended', {
        conditions: ['Vulnerable'],
        passives: [mod('bonus', 2, { on: ['attack'] })],
      }),
    ],
  ),
  tokens(-1),
];

export const solos = (): StatBlock[] => [
  {
    name: 'Cephilith Titan',
    tier: 4,
    type: 'solo',
    about: 'A tentacled god from outside, forcing its way into the world.',
    difficulty: 20,
    thresholds: [38, 68],
    hp: 10,
    stress: 10,
    attack: ['Pseudoclaw', '+8', 'close', '4d8+10', 'magic'],
    experiences: { Chaos: 5, Psychic: 5 },
    features: [
      relentlessPerPc(),
      terrifying(),
      stocked(
        1,
        passive(
          'Merely a Projection',
          mod('immune', 1, { on: ['physical'], ...WITH_TOKENS }),
          mod('resist', 1, { on: ['magic'], ...WITH_TOKENS }),
          'The token goes when it arrives in the flesh.',
        ),
      ),
      act(
        'Psychic Scream',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [resist('instinct', [damage(dice('4d12'), 'magic', true)], [mark('stress')], 22)],
        }),
      ),
      act(
        'Summon Worshippers',
        action({
          cost: { fear: 1 },
          steps: [summon('Cephilith Abomination', dice('1d4')), spotlight(1)],
        }),
        'They appear in Far range, and the spotlight is for one of them.',
      ),
      react(
        '"It’s Here…"',
        auto('taking', [], {
          fromHp: 5,
          limit: { per: 'ever' },
          steps: [
            clear('hp', per('own-hp')),
            tokensOn('Merely a Projection', -1),
            grant('In the flesh', 'ended', {
              abilities: [
                auto('damage', ['weapon'], { steps: [them(when(['wounded'], [mark('hp')]))] }),
              ],
            }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Cipactli',
    tier: 4,
    type: 'solo',
    about: 'A primeval crocodile with a mouth at every joint, and none of them full.',
    difficulty: 20,
    thresholds: [35, 60],
    hp: 8,
    stress: 5,
    attack: ['Bite', '+8', 'close', '4d8+12', 'physical'],
    experiences: { Hungry: 3, Primordial: 3 },
    features: [
      relentless(3),
      act(
        'Many Mouths',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [standard, them(mark('stress'))],
        }),
      ),
      leftToGm(
        act(
          'Frenzied Feeding',
          action({
            cost: { fear: 1 },
            target: pcs('close', ANY),
            steps: [resist('instinct', [damage(dice('4d6'), 'physical', true)])],
          }),
          auto('dealt', ['own', 'severe'], { steps: [clear('hp')] }),
        ),
        'Clear another HP for each further target who took Severe damage.',
      ),
      act(
        'Quaking Footfalls',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [
            resist(
              'agility',
              [mark('stress', 2), vulnerable('Off balance', 'scene', 'damaged')],
              [mark('stress')],
            ),
          ],
        }),
      ),
      react(
        'Lifeblooded',
        due('struck', ['severe'], {
          target: anyone('close', ANY),
          steps: [them(condition('Restrained'))],
        }),
        'Jungle springs from its blood.',
      ),
      react(
        'Verdant Explosion',
        due('dying', [], {
          steps: [remind('Its body bursts into a jungle that swallows the land.')],
        }),
      ),
    ],
  },
  {
    name: 'Demon Lord Berzug',
    tier: 4,
    type: 'solo',
    about: 'A patchwork prince of the pit, who wants goodness ended and rivals toppled.',
    difficulty: 20,
    thresholds: [35, 70],
    hp: 12,
    stress: 8,
    attack: ['Abyssal Claws', '+8', 'close', '4d12+10', 'physical'],
    experiences: { 'Infernal Knowledge': 3 },
    features: [
      relentless(3),
      act(
        'Chaos Lash',
        action({
          cost: { stress: 1 },
          target: pcs('close', 3),
          steps: [resist('agility', [damage(dice('4d20'), 'physical')], [halfDamage])],
        }),
      ),
      act(
        'Gaze into the Abyss',
        action({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            resist('presence', [
              chance(
                dice('1d6'),
                5,
                [
                  afflict('Enthralled', 'scene', {
                    reminder:
                      'The GM can spotlight you, to close on someone in Close range and attack with your weapon and a d20.',
                    abilities: breakFree(['presence']),
                  }),
                ],
                [
                  chance(
                    dice('1d4'),
                    3,
                    [
                      afflict('Confused', 'scene', {
                        abilities: [stressToAct, ...breakFree(['knowledge'])],
                      }),
                    ],
                    [
                      afflict('Mesmerized', 'scene', {
                        conditions: ['Restrained', 'Vulnerable'],
                        reminder: 'You first walk into its Melee range.',
                        abilities: breakFree(['instinct']),
                      }),
                    ],
                  ),
                ],
              ),
            ]),
          ],
        }),
      ),
      react(
        'Crushing Strike',
        offer('dealt', ['weapon', 'wounded'], {
          cost: { stress: 1 },
          steps: [them(mark('stress', per('marked'))), gain('fear')],
        }),
      ),
      react('Horrifying', due('missed', ['attack'], { steps: [gain('fear')] })),
    ],
  },
  {
    name: 'Dragon Mother Mitera',
    tier: 4,
    type: 'solo',
    about: 'A diamond-scaled matriarch with seven heads, each a different ruin.',
    difficulty: 16,
    thresholds: [35, 65],
    hp: 12,
    stress: 10,
    attack: ['Bite & Slash', '+8', 'close', '4d10+10', 'physical'],
    experiences: { Ancient: 5 },
    features: [
      relentless(3),
      stocked(
        7,
        passive(
          'Diamond Hide',
          mod('difficulty', per('tokens')),
          due('struck', ['wounded'], {
            name: 'Seven-Headed',
            steps: [
              chance(dice('1d8'), 8, CRACK, [
                remind('That breath is lost. If it was lost already, crack the hide.'),
              ]),
            ],
          }),
          action({ name: 'Crack the hide', steps: CRACK }),
          'The tokens are its countdown.',
        ),
      ),
      act(
        'Elemental Breath',
        action({
          cost: { stress: 1 },
          target: pcs(undefined, ANY),
          options: [
            {
              name: 'Fire',
              steps: [
                damage(dice('4d12'), 'magic'),
                dilemma('Fire breath', MARK_ARMOR, wayOut('Mark 2 HP', undefined, mark('hp', 2))),
              ],
            },
            { name: 'Lightning', steps: [damage(dice('4d12'), 'magic')] },
            {
              name: 'Acid',
              steps: [
                resist('agility', [mark('armor', 2), mark('hp', 2)], [mark('armor'), mark('hp')]),
              ],
            },
            {
              name: 'Poison',
              steps: [
                afflict('Sickened', 'ended', {
                  passives: [disadvantageOn('action')],
                  abilities: [markStress(dice('1d4'))],
                }),
              ],
            },
            {
              name: 'Ice',
              steps: [
                damage(dice('4d8+8'), 'magic'),
                held('Iced in', ['Restrained'], ['strength']),
                remind('Crossing the ice needs an Agility reaction.'),
              ],
            },
            {
              name: 'Darkness',
              steps: [
                them(
                  grant('In the dark', 'scene', {
                    conditions: ['Vulnerable'],
                    reminder: 'It lasts while that head does.',
                    abilities: [
                      offer('roll', ['action'], {
                        name: 'By sight',
                        modifiers: [mod('disadvantage')],
                      }),
                      wayOut('Out of the dark'),
                    ],
                  }),
                ),
              ],
            },
            { name: 'Light', steps: [damage(28, 'magic', true)] },
          ],
        }),
        action({ name: 'Targets of Fire', steps: [setTokens(dice('1d4+1'))] }),
        action({ name: 'Targets of Lightning', steps: [setTokens(dice('1d6'))] }),
        mod('holds-tokens', 6),
        'Roll first for how many Fire or Lightning reaches. Lightning starts in Far range and jumps Close range, Light is a line to Very Far range, and the rest reach Close range, with Acid and Ice only in front.',
      ),
      act(
        'Tail Swipe',
        attack({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [
            damage(dice('2d20+10'), 'physical'),
            them(when(['wounded'], [untilHealed('Battered')])),
          ],
          failure: [them(mark('stress'))],
        }),
        'A hit throws them to Far range.',
      ),
      react(
        'Fearsome',
        onHit(gain('fear')),
        due('pc-rolled', ['failed'], { steps: [gain('fear')] }),
        'Only failures in Far range count.',
      ),
      leftToGm(
        react('Seven-Headed', 'Damage to her throws a d8, which is offered with Diamond Hide.'),
        'Note which breaths are lost: 1 Fire, 2 Lightning, 3 Acid, 4 Poison, 5 Ice, 6 Darkness, 7 Light.',
      ),
    ],
  },
  {
    name: 'Fallen Warlord: Realm-Breaker',
    tier: 4,
    type: 'solo',
    about: 'A cast-down god, with ages of practice at breaking heroes.',
    difficulty: 20,
    thresholds: [36, 66],
    hp: 8,
    stress: 5,
    attack: ['Barbed Whip', '+7', 'close', '4d8+7', 'physical'],
    experiences: { Conquest: 3, History: 2, Intimidation: 3 },
    features: [
      relentless(2),
      passive('Firespite Plate Armor', mod('reduce', dice('2d10'))),
      act(
        'Tormenting Lash',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [standard, secondSlot],
        }),
        LONE_SLOT,
      ),
      react(
        'All-Consuming Rage',
        startsAt('spotlit', countdown(8, { loop: 'falling' })),
        due('fired', [], {
          target: pcs('far', ANY),
          steps: [resist('presence', [damage(dice('2d6+10'), 'magic', true)], [halfDamage])],
        }),
        auto('dealt', ['own', 'wounded'], { steps: [summon('Fallen Shock Troop', per('marked'))] }),
        action({
          name: 'The last of its rage',
          target: pcs('far', ANY),
          steps: [them(markEveryHp), markEveryHp, nextPhase('Fallen Warlord: Undefeated Champion')],
        }),
        'Each troop appears in Very Close range of whoever bled for it. Use the last of its rage if the countdown has no start left.',
      ),
      doombringer(),
      react(
        'I Have Never Known Defeat (Phase Change)',
        auto('dying', [], { steps: [nextPhase('Fallen Warlord: Undefeated Champion')] }),
      ),
    ],
  },
  {
    name: 'Fallen Warlord: Undefeated Champion',
    tier: 4,
    type: 'solo',
    about: 'The warlord with its armor broken, who will pay anything to win.',
    difficulty: 18,
    thresholds: [35, 58],
    hp: 11,
    stress: 5,
    attack: ['Heart-Shattering Sword', '+8', 'very-close', '4d12+13', 'physical'],
    experiences: { Conquest: 3, History: 2, Intimidation: 3 },
    features: [
      relentless(3),
      passive('Faltering Armor', mod('reduce', dice('1d10'))),
      act(
        'Shattering Strike',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [standard, them(lose('hope', per('marked')))],
        }),
      ),
      act(
        'Endless Legions',
        action({ cost: { fear: 1 }, steps: [summon('Fallen Shock Troop', per('pcs', 2))] }),
        'They appear at Far range.',
      ),
      react(
        'Circle of Defilement',
        startsAt('spotlit', countdown(dice('1d8'))),
        due('fired', [], {
          target: pcs('far', ANY),
          steps: [
            grip('Defiling circle', 'severe'),
            them(
              grant('In the circle', 'scene', {
                conditions: ['Vulnerable'],
                partOf: 'Defiling circle',
                abilities: [wayOut('Out of the circle')],
              }),
            ),
          ],
        }),
      ),
      momentum(),
      doombringer(),
    ],
  },
  {
    name: 'Gargantuan War Machine',
    tier: 4,
    type: 'solo',
    about: 'A tower of metal with a furnace for a heart, built only to flatten.',
    difficulty: 20,
    thresholds: [48, 88],
    hp: 10,
    stress: 6,
    attack: ['Fists of Iron', '+7', 'close', '4d12+10', 'physical'],
    experiences: { Unbreakable: 3 },
    features: [
      relentless(3),
      passive(
        'Awesome Size',
        due('arrives', [], {
          target: pcs(undefined, ANY),
          steps: [dilemma('Awesome Size', LOSE_HOPE, markStress(dice('1d4')))],
        }),
      ),
      act(
        'Rocket Punch',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [damage(dice('4d12+10'), 'physical', true), them(mark('armor', 2))],
        }),
      ),
      act(
        'Ground-Breaking Stomp',
        attack({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [damage(dice('4d12'), 'physical', true), untilSpotlit('Knocked flat')],
        }),
        roughGround,
        'It catches Close range of a point in Close range, and leaves rubble there.',
      ),
      react(
        'Supercharged',
        tickWhenSpotlit,
        startsAt('spotlit', countdown(dice('2d6'), { loop: 'same', isPaused: true })),
        due('fired', [], { steps: [tokens(1)] }),
        auto('taking', ['severe'], { steps: [tokens(-1)] }),
        mod('holds-tokens', ANY),
        mod('difficulty', per('tokens')),
        mod('bonus', per('tokens'), { on: ['attack'] }),
        mod('damage', dice('d12', 'tokens'), { on: ['weapon'], ...WITH_TOKENS }),
      ),
    ],
  },
  {
    name: 'Kraken',
    tier: 4,
    type: 'solo',
    about: 'The ship-eater of the deep, which pulls everything under.',
    difficulty: 20,
    thresholds: [35, 70],
    hp: 11,
    stress: 8,
    attack: ['Tentacles', '+7', 'close', '4d12+10', 'physical'],
    experiences: { Swimming: 3 },
    features: [
      relentless(3),
      stocked(
        1,
        passive(
          'Many Tentacles',
          attack({ while: 'holding-tokens', target: pcs('close', 2), steps: [standard] }),
          auto('taking', [], { fromHp: 8, steps: [setTokens(0)] }),
          'The token goes once it has marked 8 HP.',
        ),
      ),
      act(
        'Grapple and Drown',
        attack({
          successCost: { stress: 1 },
          target: pcs('close'),
          steps: [
            grip('Dragging under', 'major'),
            them(
              grant('Dragged under', 'scene', {
                conditions: ['Restrained', 'Vulnerable'],
                partOf: 'Dragging under',
                abilities: [stressToAct, ...breakFree(['strength'])],
              }),
            ),
          ],
        }),
      ),
      act(
        'Boiling Blast',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            resist('agility', [
              damage(dice('4d6+9'), 'physical'),
              when(['armor-marked'], [mark('stress')]),
            ]),
          ],
        }),
        'They must stand in a line.',
      ),
      momentum(),
    ],
  },
  {
    name: 'Oracle of Doom',
    tier: 4,
    type: 'solo',
    about: 'An immortal who sees only the worst endings, and insists on them.',
    difficulty: 20,
    thresholds: [38, 68],
    hp: 11,
    stress: 10,
    attack: ['Psychic Attack', '+8', 'far', '4d8+9', 'magic'],
    experiences: { 'Boundless Knowledge': 4 },
    features: [
      terrifying('far'),
      passive(
        'Walls Closing In',
        due('pc-rolled', ['failed'], { target: pcs('very-far'), steps: [them(mark('stress'))] }),
      ),
      act(
        'Pronounce Fate',
        action({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            resist(
              'knowledge',
              [lose('hope', ANY), damage(dice('2d20+4'), 'magic', true)],
              [halfDamage, lose('hope')],
            ),
          ],
        }),
      ),
      act(
        'Summon Tormentors',
        action({
          cost: { fear: 2 },
          limit: { per: 'long-rest' },
          options: summonOneOf(
            ['Giant Rat', 'Rotted Zombie', 'Skeleton Dredge', 'Cult Initiate'],
            dice('2d4'),
          ),
        }),
        'Once a day. They come from one PC’s nightmare, at Close range of that PC.',
      ),
      react('Ominous Knowledge', 'It knows a nightmare of every mortal that it sees.'),
      react(
        'Vengeful Fate',
        offer('struck', ['attack', 'wounded'], {
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: [damage(dice('2d10+4'), 'physical')],
        }),
        'The attacker is thrown to Far range.',
      ),
    ],
  },
  {
    name: 'Supreme Demiurge Adonix',
    tier: 4,
    type: 'solo',
    about: 'A four-faced angel of eyes and steel wings, who would rule all that exists.',
    difficulty: 20,
    thresholds: [35, 70],
    hp: 12,
    stress: 10,
    attack: ['Wing Strike', '+8', 'close', '4d12+10', 'physical'],
    experiences: { Omnipotence: 10, 'Be Not Afraid': 5 },
    features: [
      relentless(4),
      act(
        'Elemental Archon',
        action({ cost: { stress: 1 }, steps: [setTokens(dice('1d4'))] }),
        action({
          name: 'Fire Beam',
          target: pcs(undefined, ANY),
          modifiers: [mod('as-severe')],
          steps: [
            resist(
              'agility',
              [damage(1, 'magic')],
              [dilemma('Fire Beam', suffer('Take Minor damage', damage(1, 'magic')))],
            ),
          ],
        }),
        action({
          name: 'Thunderclap',
          target: anyone('far', ANY),
          steps: [
            them(mark('stress')),
            them(
              grant('Thunderstruck', 'scene', {
                conditions: ['Vulnerable'],
                reminder: 'It also ends when Adonix is defeated.',
                abilities: [auto('rolled', ['attack', 'success'], { steps: [end()] })],
              }),
            ),
          ],
        }),
        attack({
          name: 'Lightning Bolt',
          target: pcs('very-far'),
          steps: [
            damage(dice('4d8'), 'magic'),
            remind('If every damage die is even, it strikes again at someone new.'),
          ],
        }),
        action({
          name: 'Ice Storm',
          target: pcs('close', ANY),
          steps: [
            resist('strength', [
              mark('stress', dice('1d4')),
              grant('Iced in', 'scene', {
                conditions: ['Restrained'],
                abilities: [wayOut('Break free', { hope: 1 })],
              }),
            ]),
          ],
        }),
        mod('holds-tokens', 4),
        'Then use what the tokens say: 1 Fire Beam, a line of Very Close width across the field; 2 Thunderclap; 3 Lightning Bolt; 4 Ice Storm.',
      ),
      react(
        'Alpha to Omega',
        auto('dying', [], {
          limit: { per: 'ever' },
          steps: [
            clear('hp', per('own-hp')),
            clear('stress', per('own-stress')),
            party(end('Thunderstruck')),
            allies(end('Thunderstruck')),
            grant('Omega', 'ended', {
              abilities: [
                due('arrives', [], {
                  name: 'Behold the Omega',
                  target: pcs('very-far', ANY),
                  steps: [
                    resist('presence', [when(['no-hope'], [], [lose('hope'), gain('fear')])]),
                  ],
                }),
              ],
            }),
          ],
        }),
      ),
      needing(
        'Omega',
        act(
          'Forsaken',
          action({
            cost: { fear: 1 },
            target: pcs(),
            steps: [
              countdown(dice('1d8'), { isPaused: true }),
              grant('Forsaken', 'scene', {
                abilities: [auto('taking', ['severe'], { steps: [end()] })],
              }),
              them(grant('Cast out', 'scene', { isSole: true, partOf: 'Forsaken' })),
            ],
          }),
          { ...tickWhenSpotlit, while: 'active' },
          due('fired', [], {
            while: 'active',
            target: pcs(),
            steps: [them(markEveryHp), end('Forsaken')],
          }),
          'It falls on whoever is Cast out. Severe damage to Adonix stops it.',
        ),
      ),
      needing(
        'Omega',
        react(
          'Armageddon',
          due('dying', [], { steps: [chance(dice('1d6'), 5, [party(markEveryHp)])] }),
          DEATH_MOVE_NOTE,
        ),
      ),
    ],
  },
  {
    name: 'Volcanic Dragon: Obsidian Predator',
    tier: 4,
    type: 'solo',
    about: 'A dragon of black glass, which guards its mountain from the air.',
    difficulty: 19,
    thresholds: [33, 65],
    hp: 6,
    stress: 5,
    attack: ['Obsidian Claws', '+8', 'close', '4d10+4', 'physical'],
    experiences: { 'Hunt from Above': 5 },
    features: [
      relentless(2),
      passive('Flying', stance('Flying', mod('difficulty', 3))),
      passive('Obsidian Scales', resistant('physical')),
      act(
        'Avalanche Tail',
        attack({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [damage(dice('4d6+4'), 'physical'), untilHope('Swept aside', ['Vulnerable'])],
        }),
        'A hit throws them to Far range.',
      ),
      act(
        'Dive-Bomb',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [damage(dice('2d10+6'), 'physical'), them(mark('stress')), them(lose('hope'))],
        }),
        'Only in flight. It first dives to a point in Far range.',
      ),
      react(
        'Erupting Rage (Phase Change)',
        auto('dying', [], { steps: [nextPhase('Volcanic Dragon: Molten Scourge')] }),
      ),
    ],
  },
  {
    name: 'Volcanic Dragon: Molten Scourge',
    tier: 4,
    type: 'solo',
    about: 'The dragon with its glass cracked open, spilling lava on its foes.',
    difficulty: 20,
    thresholds: [30, 58],
    hp: 7,
    stress: 5,
    attack: ['Lava-Coated Claws', '+9', 'close', '4d12+4', 'physical'],
    experiences: { 'Hunt from Above': 5 },
    features: [
      relentless(3),
      passive(
        'Cracked Scales',
        auto('taking', ['wounded'], { steps: [gain('fear', counting(dice('d6', 'marked'), 4))] }),
      ),
      act(
        'Shattering Might',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: [damage(dice('4d8+1'), 'physical'), them(lose('hope')), clear('stress')],
        }),
        'A hit throws them to Close range.',
      ),
      act(
        'Eruption',
        action({
          cost: { fear: 1 },
          target: pcs('very-close', ANY),
          steps: [resist('agility', [damage(dice('4d6+6'), 'physical')])],
        }),
        action({ name: 'In the lava', target: pcs(), steps: [them(mark('hp', 6))] }),
        'Those who fail are thrown to Close range. The lava stays, for whoever enters it or acts in it.',
      ),
      react(
        'Volcanic Breath',
        due('struck', ['major'], {
          cost: { tokens: 1 },
          target: pcs('far', ANY),
          steps: [
            resist(
              'agility',
              [
                damage(dice('2d10+4'), 'physical'),
                mark('stress', dice('1d4')),
                vulnerable('Scalded', 'ended', 'stress-cleared'),
              ],
              [halfDamage, mark('stress')],
            ),
          ],
        }),
        auto('taking', ['major'], {
          steps: [chance(dice('1d10'), 8, [setTokens(1)], [setTokens(0)])],
        }),
        'Only those in front.',
      ),
      react(
        'Lava Splash',
        due('struck', ['attack', 'severe'], {
          target: pcs('very-close'),
          steps: [damage(dice('2d10+4'), 'physical', true)],
        }),
      ),
      react(
        'Ashen Vengeance (Phase Change)',
        auto('dying', [], { steps: [nextPhase('Volcanic Dragon: Ashen Tyrant')] }),
      ),
    ],
  },
  {
    name: 'Volcanic Dragon: Ashen Tyrant',
    tier: 4,
    type: 'solo',
    about: 'The dragon burned down to ash and pride, with nothing left to lose.',
    difficulty: 18,
    thresholds: [29, 55],
    hp: 8,
    stress: 5,
    attack: ['Claws and Teeth', '+10', 'close', '4d12+15', 'physical'],
    experiences: { 'Hunt from Above': 5 },
    features: [
      relentless(4),
      passive('Cornered', mod('spotlight-stress')),
      passive('Injured Wings', stance('Injured Wings', mod('difficulty')), 'Only while it flies.'),
      passive(
        'Ashes to Ashes',
        due('pc-rolled', ['failed'], {
          target: pcs('close'),
          steps: [them(when(['no-hope'], [mark('hp')], [lose('hope')])), gain('fear')],
        }),
      ),
      act(
        'Desperate Rampage',
        attack({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [damage(dice('2d20+2'), 'physical'), them(mark('stress'))],
        }),
        'A hit throws them a Close range away.',
      ),
      act(
        'Ashen Cloud',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            them(
              grant('In the ash', 'scene', {
                passives: [disadvantageOn('action')],
                reminder: 'It ends when you leave the cloud, or any adversary has the spotlight.',
              }),
            ),
          ],
        }),
        auto('spotlit', [], { steps: [party(end('In the ash'))] }),
      ),
      act(
        'Apocalyptic Thrashing',
        action({
          cost: { fear: 1 },
          steps: [countdown(dice('1d12'), { on: ['with-fear'] }), setTokens(1)],
        }),
        ...(['fired', 'dying'] as const).map((moment) =>
          due(moment, [], {
            cost: { tokens: 1 },
            target: pcs('far', ANY),
            steps: [
              resist(
                'strength',
                [
                  damage(dice('2d10+10'), 'physical'),
                  held('Under rubble', ['Restrained'], ['strength']),
                ],
                [halfDamage],
              ),
            ],
          }),
        ),
      ),
    ],
  },
  {
    name: 'Water Mother',
    tier: 4,
    type: 'solo',
    about: 'A furred serpent as long as a river, which draws its prey into the water.',
    difficulty: 20,
    thresholds: [40, 70],
    hp: 12,
    stress: 8,
    attack: ['Bite', '+8', 'very-close', '4d10+5', 'physical'],
    experiences: { Rivers: 4 },
    features: [
      leftToGm(
        passive(
          'Segmented',
          'Her Head leads, and her Center and Tail follow. Any part can be attacked, but only the Head bites.',
        ),
        'Add 1d10 to an attack’s damage if her Head is in its range.',
      ),
      act(
        'Eat the World',
        action({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [
            resist('strength', [
              mark('stress'),
              remind('You are pulled into Melee range of her Head.'),
            ]),
          ],
        }),
        attack({ name: 'Snap shut', target: pcs('melee', ANY), steps: [standard] }),
        'Then she snaps at all in Melee range of her Head.',
      ),
      act(
        'Constrict',
        attack({
          cost: { stress: 1 },
          target: pcs('melee', ANY),
          steps: [damage(dice('4d8+8'), 'physical'), them(condition('Restrained'))],
        }),
        action({
          name: 'Tighten',
          cost: { stress: 1 },
          target: pcs(undefined, ANY),
          steps: [them(mark('hp'))],
        }),
        'It reaches from her Center. As a GM turn starts, she can tighten on all that she holds.',
      ),
      react(
        'Venom Surge',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          steps: [vulnerable('Envenomed', 'scene')],
        }),
      ),
    ],
  },
  {
    name: 'Xero the Castle Killer',
    tier: 4,
    type: 'solo',
    about: 'A lizard as tall as a keep, which walks through cities.',
    difficulty: 20,
    thresholds: [35, 70],
    hp: 12,
    stress: 10,
    attack: ['Tail Swipe', '+8', 'close', '4d12+6', 'physical'],
    experiences: { Destruction: 5 },
    features: [
      relentlessPerPc(),
      passive(
        'Collateral Damage',
        'Only natural terrain slows it. It wrecks whatever else is in its way.',
      ),
      act(
        'Gigaton Stomp',
        action({
          cost: { fear: 1 },
          target: pcs('melee', ANY),
          steps: [damage(dice('4d12'), 'physical'), held('Underfoot', ['Restrained'], ['finesse'])],
        }),
        action({
          name: 'Shockwave',
          target: pcs('close', ANY),
          steps: [
            resist('instinct', [
              dilemma(
                'Thrown to Far range',
                MARK_ARMOR,
                suffer('Take the damage', damage(dice('4d12'), 'physical')),
              ),
            ]),
          ],
        }),
        'Then use Shockwave on the others in Close range.',
      ),
      act(
        'Power Slide',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [
            resist('strength', [
              dilemma('Power Slide', wayOut('Mark 2 Armor Slots', { armor: 2 }), ...takeSevere),
            ]),
          ],
        }),
        'It slides up to Close range, through its targets.',
      ),
      stocked(
        1,
        act(
          'Radioactive Breath',
          action({
            cost: { fear: 1, tokens: 1 },
            steps: [
              grant('Charged', 'scene', {
                reminder: 'In its next spotlight, it can loose a beam of Close width.',
                abilities: [
                  action({
                    name: 'Loose the beam',
                    target: pcs('very-far', ANY),
                    steps: [
                      resist('agility', [damage(dice('4d12+12'), 'magic', true)], [halfDamage]),
                      end(),
                    ],
                  }),
                ],
              }),
            ],
          }),
          auto('taking', ['severe'], { steps: [setTokens(1)] }),
        ),
      ),
      act(
        'Regeneration',
        action({
          limit: { per: 'scene', count: 3 },
          spend: { of: 'fear' },
          steps: [clear('hp', per('spent'))],
        }),
      ),
    ],
  },
];
