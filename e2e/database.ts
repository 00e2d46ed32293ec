/** Every row of every table, straight from IndexedDB. */
export const dumpDatabase = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('tableside'));
    const tables = {};
    for (const name of database.objectStoreNames)
      tables[name] = await done(database.transaction(name).objectStore(name).getAll());
    database.close();
    return tables;
  });

/** Writes a row behind the app's back, as a failing disk might. */
export const overwrite = (page, table, row) =>
  page.evaluate(
    async ([name, value]) => {
      const request = indexedDB.open('tableside');
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction(name, 'readwrite');
      transaction.objectStore(name).put(value);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    },
    [table, row],
  );

/** All that a user would miss. A cache row's revision is random. */
export async function whatIsStored(page) {
  const { journal, sheets, history, content, portraits } = await dumpDatabase(page);
  return { journal, history, content, portraits, sheets: sheets.map(({ sheet }) => sheet) };
}
