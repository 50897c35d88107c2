const trees = new Map();
function sharedTree({ path, text }, parse) {
	const known = trees.get(path);
	const shared = known?.text === text ? known.tree.deref() : void 0;
	if (shared) return shared;
	const tree = parse();
	if (tree) trees.set(path, {
		text,
		tree: new WeakRef(tree)
	});
	return tree;
}
export { sharedTree as t };
