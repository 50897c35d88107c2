function fileProblem(rule, at, message, help) {
	return {
		rule,
		subject: { file: at.file.path },
		key: message,
		at,
		message,
		help
	};
}
export { fileProblem as t };
