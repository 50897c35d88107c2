async function addCommands(parent, commands, args) {
	const index = args.findIndex((word) => word !== "help" && word !== "--");
	for (const [name, [description, load]] of Object.entries(commands)) {
		const command = parent.command(name).description(description);
		if (name === args[index]) await (await load()).define(command, args.slice(index + 1));
	}
}
export { addCommands as t };
