import { dotted, listed } from '@/rules/core/words';
import type { Bound } from '@/widgets/forms/bind';
import { PickMany } from '@/widgets/forms/pickers';
import { Disclosure } from '@/widgets/layout/Disclosure';

type Weaknesses<Value> = Record<'resistant' | 'vulnerable', Value>;

export function WeaknessFields<Kind extends string>({
  kinds,
  resistant,
  vulnerable,
}: Weaknesses<Bound<Kind[]>> & { kinds: readonly Kind[] }) {
  return (
    <Disclosure summary="Resistances and vulnerabilities">
      <PickMany label="Resists" options={kinds} {...resistant} />
      <PickMany label="Vulnerable to" options={kinds} {...vulnerable} />
    </Disclosure>
  );
}

export const weaknessLine = ({ resistant, vulnerable }: Weaknesses<readonly string[]>) =>
  dotted(
    resistant.length > 0 && `Resists ${listed(resistant)}`,
    vulnerable.length > 0 && `Vulnerable to ${listed(vulnerable)}`,
  );
