// npm run bench [-- NAME...] prints the table of docs/performance.md.
const ALL = ['check', 'guard', 'relay', 'json-contracts', 'editor'];
const chosen = process.argv.slice(2);

console.log('| Work | Measured | Target | |\n|---|---|---|---|');
for (const name of chosen.length > 0 ? chosen : ALL) await import(`./${name}.mjs`);
