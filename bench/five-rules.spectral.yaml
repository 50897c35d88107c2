rules:
  r1-description: { severity: error, given: '$.tools[*]', then: { field: description, function: truthy } }
  r2-name:
    {
      severity: error,
      given: '$.tools[*].name',
      then: { function: pattern, functionOptions: { match: '^[a-z][a-z0-9_]{0,63}$' } },
    }
  r3-path:
    { severity: error, given: '$.tools[*].inputSchema.properties.path', then: { field: pattern, function: truthy } }
  r4-url:
    { severity: error, given: '$.tools[*].inputSchema.properties.url', then: { field: pattern, function: truthy } }
  r5-secret:
    {
      severity: error,
      given: '$.tools[*].inputSchema.properties',
      then: { field: '@key', function: pattern, functionOptions: { notMatch: 'password|token|secret' } },
    }
