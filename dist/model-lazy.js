function lazy(make) {
	let value;
	return () => value ??= make();
}
export { lazy as t };
