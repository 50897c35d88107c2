const CONFIG_FILE = "toolcharter.yml";
const DAY_MS = 864e5;
function loginOf(name) {
	return name.trim().replace(/^@/, "").toLowerCase();
}
function todayInUtc() {
	return new Date().toISOString().slice(0, 10);
}
function daysLeft({ expires }, today) {
	return (Date.parse(expires) - Date.parse(today)) / DAY_MS;
}
export { todayInUtc as i, daysLeft as n, loginOf as r, CONFIG_FILE as t };
