// An ESLint rule: TypeScript says which platform API a name is, and MDN's data says who has it.
import { browsersWithout, mdn } from './browser-support.js';

/** From "URL.canParse", or a global's name, to the supported browsers that lack it. */
const TOO_NEW = new Map(
  Object.entries({ ...mdn.api, ...mdn.javascript.builtins })
    .flatMap(([owner, { __compat, ...members }]) => [
      [owner, { __compat }],
      ...Object.entries(members).map(([key, each]) => [
        `${owner}.${key.replace(/_static$/, '')}`,
        each,
      ]),
    ])
    .filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => [name, browsersWithout(feature)])
    .filter(([, browsers]) => browsers.length > 0),
);

/** Asking for a type is slow, so most names are passed over without it. */
const SUSPECTS = new Set([...TOO_NEW.keys()].map((name) => name.split('.').at(-1)));

/** TypeScript's names for what MDN calls Array, Set, Object and Iterator. */
const mdnName = (name = '') => name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, '');

export const noNewerApi = {
  meta: {
    type: 'problem',
    schema: [{ type: 'array', items: { type: 'string' } }],
    messages: { tooNew: '{{name}} is missing from {{browsers}}, which Tableside supports.' },
  },
  create(context) {
    const [optional = []] = context.options;
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;

    function report(node, names) {
      const name = names.find((each) => TOO_NEW.has(each));
      if (!name || optional.includes(name)) return;
      const browsers = TOO_NEW.get(name).join(', ');
      context.report({ node, messageId: 'tooNew', data: { name, browsers } });
    }

    function checkMember(object, property) {
      if (!SUSPECTS.has(property.name)) return;
      const type = program
        .getTypeChecker()
        .getApparentType(getTypeAtLocation(object).getNonNullableType());
      const declaration = type
        .getProperty(property.name)
        ?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
      if (!declaration) return;
      // A static member is declared on a type with no name, and a mixin's under a name that MDN lacks.
      const { parent } = declaration;
      const owners = [parent.name?.text, parent.parent?.name?.text, type.symbol?.name].map(mdnName);
      const isGlobal = ['window', 'globalThis'].includes(object.name);
      report(property, [
        ...owners.map((owner) => `${owner}.${property.name}`),
        ...(isGlobal ? globalNames(property.name) : []),
      ]);
    }

    const globalNames = (name) => [name, `Window.${name}`];

    return {
      'MemberExpression[computed=false]': ({ object, property }) => checkMember(object, property),
      'VariableDeclarator[init] > ObjectPattern > Property': ({ key, parent }) =>
        checkMember(parent.parent.init, key),
      Program() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope;
        const references = [...through, ...variables.flatMap((each) => each.references)];
        for (const { identifier, isValueReference } of references)
          if (isValueReference) report(identifier, globalNames(identifier.name));
      },
    };
  },
};
