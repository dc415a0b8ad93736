module @target attributes {dlti.dl_spec = #dlti.dl_spec<
    index = 32 : i64,
    i64 = dense<64> : vector<2xi64>,
    "dlti.endianness" = "little">,
  dlti.map = #dlti.map<"cache" = 77 : i32>} {
}
