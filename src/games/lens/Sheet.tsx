import { Dices, Moon, Sword } from 'lucide';
import { Act, ActTrack } from '@/games/shared/acting';
import { NameBadges } from '@/games/shared/encounter/Glance';
import { NumberButton } from '@/games/shared/NumberButton';
import { Conditions } from '@/games/shared/sheet/Conditions';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { Notes } from '@/games/shared/sheet/Notes';
import { SheetLayout } from '@/games/shared/sheet/SheetLayout';
import { adjustTrack } from '@/rules/core/action/by-hand';
import { formatFormula } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { rollFree } from '@/rules/core/roll/free-roll';
import { isInCombat } from '@/rules/core/table/combat';
import { capitalise, dotted } from '@/rules/core/words';
import { characters, hasGoneZero, qualityTerm, type Character } from '@/rules/lens/character';
import { POOLS } from '@/rules/lens/creation';
import { abilityDice, nameDice, type Purpose } from '@/rules/lens/plan';
import { rest } from '@/rules/lens/rest';
import { USUAL_TARGET, weaponsOf, wielding } from '@/rules/lens/suggestions';
import { BRACKETS, CONDITIONS, QUALITIES } from '@/rules/lens/terms';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { RollTile, RowButton, Tiles } from '@/widgets/buttons/Tile';
import { Facts } from '@/widgets/display/Facts';
import { Badge, Hint } from '@/widgets/display/text';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel, TrackCard } from '@/widgets/layout/Panel';
import { StepRow } from '@/widgets/rolls/StepRow';
import { DamageForm } from './DamageForm';
import { abilityLine, gearLine, talentsLine, weaponLine } from './lines';
import { Dial } from './look/Dial';
import { LOOKS } from './looks';
import { RaiseForm } from './RaiseForm';
import { useRollDraft } from './roll/draft';

interface PartProps {
  pc: Character;
}

interface PoolProps extends PartProps {
  name: keyof typeof LOOKS;
  isGauge?: boolean;
}

function PoolTrack({ pc, name, isGauge }: PoolProps) {
  return (
    <ActTrack
      look={isGauge ? { ...LOOKS[name], Drawing: Dial } : LOOKS[name]}
      isStacked={isGauge}
      compact={isGauge}
      track={pc[name]}
      size="size-3.5"
      note={hasGoneZero(pc, name) ? 'Gone Zero' : undefined}
      adjust={(by) => adjustTrack(characters, pc.id, name, by)}
    />
  );
}

function Gauges({ pc }: PartProps) {
  return (
    <div className="grid grid-cols-3 gap-2 max-[22.5rem]:-mr-1 max-[22.5rem]:-ml-2 max-[22.5rem]:gap-x-1">
      {[...POOLS, 'favor' as const, 'void' as const].map((name) => (
        <PoolTrack key={name} pc={pc} name={name} isGauge />
      ))}
    </div>
  );
}

function Rolls({ pc }: PartProps) {
  const { open, suggest } = useRollDraft(pc.id);
  const start = (purpose: Purpose) => open(suggest(purpose));
  return (
    <>
      {pc.abilities.length === 0 && (
        <EditHint id={pc.id}>With no Abilities, every roll is untrained.</EditHint>
      )}
      <Tiles across={4}>
        {pc.abilities.map((ability) => (
          <RollTile
            key={ability.id}
            name={ability.name}
            figure={<span className="text-[0.9rem]">{nameDice(abilityDice(pc, ability))}</span>}
            onClick={() =>
              open({ ability: ability.id, quality: ability.quality, target: USUAL_TARGET })
            }
          />
        ))}
      </Tiles>
      <div className="flex flex-wrap gap-1.5 *:grow *:px-2">
        <Button onClick={() => start('defence')}>Defend</Button>
        <Button onClick={() => start('save')}>Save</Button>
        <Button onClick={() => start('initiative')}>Initiative</Button>
        <DialogButton title="Take damage" look="danger">
          {(close) => <DamageForm victim={pc} onDone={close} />}
        </DialogButton>
      </div>
      {weaponsOf(pc).map((weapon) => (
        <RowButton
          key={weapon.id}
          icon={Sword}
          name={weapon.name}
          detail={dotted(weaponLine(pc, weapon), weapon.tags)}
          onClick={() => open({ ...suggest('attack'), ...wielding(pc, weapon) })}
        />
      ))}
    </>
  );
}

function Qualities({ pc }: PartProps) {
  const { open } = useRollDraft(pc.id);
  return (
    <Panel title="Qualities">
      <Tiles across={3}>
        {QUALITIES.map((quality) => (
          <RollTile
            key={quality}
            name={`${capitalise(quality)} ${pc.qualities[quality]}`}
            figure={signed(qualityTerm(pc, quality).value)}
            onClick={() => open({ purpose: 'save', quality, target: USUAL_TARGET })}
          />
        ))}
      </Tiles>
      <Hint>Tap one to Save with it.</Hint>
    </Panel>
  );
}

function Belongings({ pc }: PartProps) {
  return (
    <Panel title="Gear and factions">
      {pc.gear.length + pc.factions.length === 0 && <EditHint id={pc.id}>None yet.</EditHint>}
      {pc.gear.map((item) => (
        <ListRow key={item.id} name={item.name} detail={gearLine(item)} />
      ))}
      {pc.factions.map(({ id, name, dice }) => (
        <ListRow key={id} name={name} detail="Faction">
          <Act
            icon={Dices}
            aria-label={`Roll for ${name}`}
            action={rollFree(pc.id, formatFormula(dice))}
          >
            Roll ({formatFormula(dice)})
          </Act>
        </ListRow>
      ))}
    </Panel>
  );
}

function Resting({ pc }: PartProps) {
  return (
    <Panel title="Rest and experience">
      <PoolTrack pc={pc} name="experience" />
      <StepRow>
        <NumberButton
          label="Add experience"
          isNeeded
          act={(amount) => adjustTrack(characters, pc.id, 'experience', amount)}
        />
        <DialogButton title="Raise a pool">
          {(close) => <RaiseForm pc={pc} onDone={close} />}
        </DialogButton>
      </StepRow>
      <StepRow>
        <Act icon={Moon} action={rest(pc.id, 'night')}>
          A night’s rest
        </Act>
        <Act action={rest(pc.id, 'longer')}>8 more hours in bed</Act>
      </StepRow>
    </Panel>
  );
}

function Abilities({ pc }: PartProps) {
  return (
    <Panel title={pc.species || 'Species'}>
      <Facts facts={{ Perk: pc.perk, Quirk: pc.quirk, 'Talent dice': talentsLine(pc) }} />
      {pc.abilities.map((ability) => (
        <ListRow
          key={ability.id}
          name={ability.name}
          detail={dotted(abilityLine(ability), ability.text)}
        />
      ))}
    </Panel>
  );
}

export function Sheet({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const pc = characters.get(gameState, id);
  const play = (
    <>
      <TrackCard>
        <Gauges pc={pc} />
        {isInCombat(gameState, id) && <PoolTrack pc={pc} name="momentum" />}
        <div className="flex flex-wrap gap-2 empty:hidden">
          <Standing pc={pc} />
        </div>
      </TrackCard>
      <Rolls pc={pc} />
    </>
  );

  return (
    <SheetLayout
      play={play}
      morePlay={
        <>
          <Qualities pc={pc} />
          <Panel title="Conditions">
            <Conditions creature={pc} known={CONDITIONS} />
          </Panel>
        </>
      }
      sections={{
        Abilities: <Abilities pc={pc} />,
        Gear: <Belongings pc={pc} />,
        Rest: <Resting pc={pc} />,
        Notes: <Notes owner={id} />,
      }}
    />
  );
}

/** All that is out of the ordinary about a character. */
export function Standing({ pc }: PartProps) {
  return (
    <>
      {pc.initiative !== null && <Badge hue="text-accent">{BRACKETS[pc.initiative]}</Badge>}
      <NameBadges items={pc.conditions} />
    </>
  );
}
