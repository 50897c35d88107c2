// langium-cli needs Object.groupBy, which Node 20 lacks.
Object.groupBy ??= (items, keyOf) => {
  const groups = Object.create(null);
  for (const [index, item] of [...items].entries()) (groups[keyOf(item, index)] ??= []).push(item);
  return groups;
};
