import { getSystemErrorMap } from "node:util";
import { i as reasonOf } from "./model-cannot-check.js";
const CAUSES = {
	ENOENT: "it does not exist, or is a symbolic link to nothing",
	ELOOP: "it is a loop of symbolic links",
	EACCES: "permission is denied",
	EISDIR: "it is a folder",
	EEXIST: "a file stands where its folder should be",
	ENOTDIR: "a file stands where its folder should be"
};
function plainCause(error) {
	const known = error instanceof Error && "errno" in error ? getSystemErrorMap().get(Number(error.errno)) : void 0;
	return known ? CAUSES[known[0]] ?? known[1] : reasonOf(error);
}
export { plainCause as t };
