// The tool and the calls of the guard's rows.
export const CONTRACT = `
tool create_issue {
  effect write
  param repo: string @ pattern("^[a-z0-9-]+/[a-z0-9-]+$")
  param title: string @ not_option @ max_length(200)
  param priority: int @ min(1) @ max(5)
  param state: "open" | "draft"
  param labels?: string[] @ one_of(["bug", "docs", "feature"])
}`;

export const ARGUMENTS = Array.from({ length: 100 }, (_, index) => ({
  repo: `acme/service-${index}`,
  title: `The export of report ${index} fails on an empty table`,
  priority: 1 + (index % 5),
  state: index % 2 ? 'open' : 'draft',
  labels: ['bug', 'docs'],
}));
