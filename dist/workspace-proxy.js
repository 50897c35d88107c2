import { t as require_undici } from "./undici.js";
var import_undici = require_undici();
const agents = new Map();
function fetchThrough(proxy, url, init) {
	if (!agents.has(proxy)) agents.set(proxy, new import_undici.ProxyAgent(proxy));
	return (0, import_undici.fetch)(url, {
		...init,
		dispatcher: agents.get(proxy)
	});
}
export { fetchThrough };
