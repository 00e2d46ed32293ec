import { ListTree, Undo2 } from 'lucide';
import * as v from 'valibot';
import { ListFields } from '@/games/shared/sheet/ListPanel';
import { rulesSchema } from '@/rules/daggerheart/abilities/ability-schema';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { costIn } from '@/rules/daggerheart/abilities/feature-text';
import { linesOf } from '@/rules/daggerheart/abilities/wording/abilities';
import { MAX_SLOTS } from '@/rules/daggerheart/character/character';
import { foeFeatureList, type FoeFeature } from '@/rules/daggerheart/foes/adversary';
import {
  builtInRulesOf,
  keepingFoeRules,
  rulesOfFoeFeature,
} from '@/rules/daggerheart/foes/foe-features';
import { MAX_FEAR } from '@/rules/daggerheart/gm/table';
import { Button } from '@/widgets/buttons/Button';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea } from '@/widgets/forms/fields';
import { NumberField } from '@/widgets/forms/ParsedField';
import { RulesFields } from '../editor/abilities/RulesFields';
import { VoiceContext } from '../editor/abilities/voice';
import { Lines } from '../FeatureWords';

const costOf = ({ fearCost, stressCost }: FoeFeature) =>
  formatPrice({ fear: fearCost, stress: stressCost });

function OneFeature({ owner, ...bound }: Bound<FoeFeature> & { owner: string }) {
  const field = bind(bound);
  const { value: own, onChange: setOwn } = field('rules');
  const rules = v.parse(rulesSchema, rulesOfFoeFeature(bound.value, owner));
  const isBuiltIn = builtInRulesOf(bound.value, owner) !== undefined;
  // A cost that is typed in the text fills in its field.
  const setText = (text: string) =>
    bound.onChange({
      ...bound.value,
      text,
      fearCost: costIn(text, 'Fear'),
      stressCost: costIn(text, 'Stress'),
    });

  return (
    <>
      <TextArea label="Text" value={bound.value.text} onChange={setText} />
      <div className="grid grid-cols-3 gap-2">
        <Select label="Kind" options={['passive', 'action', 'reaction']} {...field('kind')} />
        {!own && !isBuiltIn && (
          <NumberField label="Fear cost" min={0} max={MAX_FEAR} {...field('fearCost')} />
        )}
        {!own && !isBuiltIn && (
          <NumberField label="Stress cost" min={0} max={MAX_SLOTS} {...field('stressCost')} />
        )}
      </div>
      {own ? (
        <VoiceContext value="gm">
          <RulesFields value={own} onChange={setOwn} />
          <Button look="quiet" icon={Undo2} onClick={() => setOwn(undefined)}>
            {isBuiltIn ? 'Back to the built-in abilities' : 'Back to what its text says'}
          </Button>
        </VoiceContext>
      ) : (
        <>
          <Lines lines={linesOf(rules, 'gm')} />
          <Button icon={ListTree} onClick={() => setOwn(rules)}>
            Edit its abilities, step by step
          </Button>
        </>
      )}
    </>
  );
}

export function FoeFeatureFields({ owner, ...features }: Bound<FoeFeature[]> & { owner: string }) {
  const onChange = (next: FoeFeature[]) =>
    features.onChange(
      keepingFoeRules({ name: owner, features: features.value }, { name: owner, features: next }),
    );
  return (
    <ListFields
      noun="feature"
      list={foeFeatureList}
      detail={costOf}
      value={features.value}
      onChange={onChange}
    >
      {(_, feature) => <OneFeature owner={owner} {...feature} />}
    </ListFields>
  );
}
