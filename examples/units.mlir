func.func @walk(%steps: i32, %start: !units.quantity<"m">) -> !units.quantity<"m"> {
  %way = units.measure %steps : i32 in <"m">
  %again = units.measure %steps : i32 in <"m">
  %back = units.negate %again : <"m">
  %forth = units.negate %back : <"m">
  %end = units.add %way plus %forth : <"m">
  units.precise {
    %exact = units.measure %steps : i32 in <"m">
    %sum = units.add %start plus %exact : <"m">
    units.show %sum : <"m">
  }
  return %end : !units.quantity<"m">
}
