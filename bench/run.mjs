// npm run bench [-- NAME...] prints the table of docs/performance.md.
const ALL = ['rivals', 'scale', 'pull-request', 'editor', 'guard', 'relay', 'json-contracts'];
const chosen = process.argv.slice(2);
if (!chosen.every((name) => ALL.includes(name))) throw new Error(`choose among ${ALL.join(', ')}`);

console.log('| Work | Measured | Target | |\n|---|---|---|---|');
for (const name of chosen.length > 0 ? chosen : ALL) await import(`./${name}.mjs`);
