# Holding measured figures to budgets. Source it after .ci/tools.sh.

# within NAME FIGURE BUDGET
within() {
  echo "$1: $2 of $3"
  [[ $2 =~ ^[1-9][0-9]*$ ]] || fail "$1 was not measured"
  [[ $3 =~ ^[1-9][0-9]*$ ]] || fail "$1 has no budget"
  (($2 <= $3)) || fail "$1 is $2, over its budget of $3"
}

# rows_within ROWS COLUMN...: holds each line "NAME|FIGURE|..." to the figures in ${BUDGETS[NAME]}.
# Hand-written rows need no budget. Any other row without one fails, and so does a budget without a row.
rows_within() {
  local columns=("${@:2}") row budgets index name
  while IFS='|' read -ra row; do
    [[ ${row[0]} != *"by hand" ]] || continue
    read -ra budgets <<<"${BUDGETS[${row[0]}]:-}"
    for index in "${!columns[@]}"; do
      within "${row[0]}: ${columns[index]}" "${row[index + 1]:-}" "${budgets[index]:-}"
    done
  done <<<"$1"
  for name in "${!BUDGETS[@]}"; do
    [[ $'\n'$1 = *$'\n'"$name|"* ]] || fail "$name was not measured"
  done
}
