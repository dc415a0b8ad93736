func.func @unset() -> (i32, f64, vector<77xf32>) {
  %a = ub.poison : i32
  %b = ub.poison : f64
  %c = ub.poison : vector<77xf32>
  return %a, %b, %c : i32, f64, vector<77xf32>
}
