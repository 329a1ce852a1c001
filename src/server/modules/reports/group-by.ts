export function groupBy<Row>(rows: Row[], getKey: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>()
  for (const row of rows) groups.get(getKey(row))?.push(row) ?? groups.set(getKey(row), [row])
  return groups
}
