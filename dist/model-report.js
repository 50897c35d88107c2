function countOf(findings, severity) {
	return findings.filter((finding) => finding.severity === severity).length;
}
export { countOf as t };
