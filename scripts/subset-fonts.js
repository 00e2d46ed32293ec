import subsetFont from 'subset-font';

const between = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** ASCII, the accented letters of Latin-1, and our own punctuation. The system draws the rest. */
const KEPT = `${between(0x20, 0x7e)}${between(0xc0, 0xff)}·–−‘’“”…`;

/** Five games have five typefaces, which fit the offline budget only without their rarer glyphs. */
export const subsetFonts = () => ({
  name: 'subset-fonts',
  async generateBundle(_, bundle) {
    for (const font of Object.values(bundle).filter(({ fileName }) => fileName.endsWith('.woff2')))
      font.source = await subsetFont(Buffer.from(font.source), KEPT, {
        noHinting: true,
        keepFeatures: [],
      });
  },
});
