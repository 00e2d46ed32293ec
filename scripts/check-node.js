// In syntax that an old Node can read, so that it gets as far as saying this.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Tableside needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
