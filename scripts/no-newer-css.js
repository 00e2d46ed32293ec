import { parse, walk } from 'css-tree';
import { browsersWithout, mdn } from './browser-support.js';

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;
const FUNCTIONS = { ...types, ...types.color, ...types.gradient, ...types['basic-shape'] };

/** The build repeats a property under a prefix for the browsers that need it, as with masks. */
const isAlsoPrefixed = (property, block) =>
  block?.children.some((each) => each.property === `-webkit-${property}`);

/** What a piece of a style sheet uses: a name, and MDN's entry for it if there is one. */
function featureOf({ type, name, property }, { declaration, block }) {
  if (type === 'Function') return [`${name}()`, FUNCTIONS[name]];
  if (type === 'Atrule') return [`@${name}`, atRules[name]];
  if (type === 'NestingSelector') return ['&', selectors.nesting];
  if (/^Pseudo(Class|Element)Selector$/.test(type)) return [`:${name}`, selectors[name]];
  if (type === 'Declaration' && !isAlsoPrefixed(property, block))
    return [property, properties[property]];
  if (type === 'Identifier' && declaration && !isAlsoPrefixed(declaration.property, block))
    return [`${declaration.property}: ${name}`, properties[declaration.property]?.[name]];
  return [];
}

/** The features in built CSS that a supported browser lacks, leaving out what `@supports` guards. */
export function findNewerCss(css) {
  const found = new Set();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const [name, feature] = featureOf(node, this);
    if (feature?.__compat && browsersWithout(feature).length > 0) found.add(name);
  });
  return [...found];
}
