# Shortens the output of cargo-public-api to what a reviewer needs to read.
# Paths go, and so do repeats and the methods that a trait dictates. Impls that differ only in their
# trait share one line, in which `_` stands for that trait: impl<S: _> {Clone, Copy} for Vec2<S>.

function flush_impls(  place, line) {
  for (place = 1; place <= count; place++) {
    line = forms[place]
    sub(/@/, "{" traits[line] "}", line)
    print "    " line
  }
  count = 0
  split("", traits)
}

{
  gsub(/embedded_graphics_core::([a-z_]+::)*/, "graphics::")
  gsub(/(sweepkit|core|serde_core|defmt|typenum|fixed)::([a-z_0-9]+::)*/, "")
  gsub(/<<Self as Scene>::Shape as Geometry>/, "Self::Shape")
  sub(/pub /, "")
  # The order of private fields is no promise.
  sub(/^#\[repr\(C\)\] /, "")
}

/^(#\[[a-z_]*\] )?(mod|struct|enum|trait) / || /^(const )?fn [a-z_0-9]+[<(]/ {
  flush_impls()
  in_trait_impl = 0
  print
  next
}

/^impl/ {
  in_trait_impl = / for /
  is_repeat = in_trait_impl && seen[$0]++
  if (is_repeat) next
  if (/ !?(Freeze|Unpin|UnsafeUnpin|UnwindSafe|RefUnwindSafe|StructuralPartialEq) for /) next
  if (match($0, / (Clone|Copy|Debug|Default|Display|Eq|Error|Format|Hash|Ord|PartialEq|PartialOrd|Send|Serialize|Sync) for /)) {
    trait = substr($0, RSTART + 1, RLENGTH - 6)
    sub(" " trait " for ", " @ for ")
    gsub(": " trait, ": _")
    gsub("[+] " trait, "+ _")
    # The compiler orders such bounds by how deep the private fields lie. The listing keeps the released order.
    sub(/where S: _, Id: _$/, "where Id: _, S: _")
    if ($0 in traits) traits[$0] = traits[$0] ", " trait
    else traits[forms[++count] = $0] = trait
  } else print "    " $0
  next
}

!in_trait_impl || (/^type / && !is_repeat) { print "        " $0 }

END { flush_impls() }
