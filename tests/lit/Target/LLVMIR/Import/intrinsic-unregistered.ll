; RUN: pyopt %s | FileCheck %s

; CHECK:       module attributes {dlti.dl_spec = {{.*}}, llvm.module_asm = [], llvm.target_triple = ""} {
; CHECK-LABEL:   llvm.func @llvm.readcyclecounter(
; CHECK-SAME:      ) -> i64 attributes {no_unwind, passthrough = ["nocallback", "nofree", "nosync"], will_return}
declare i64 @llvm.readcyclecounter() #0
; CHECK-LABEL:   llvm.func @now(
; CHECK-SAME:      ) -> i64 {
; CHECK-NEXT:      %[[V0:[^ ,:]+]] = llvm.call_intrinsic "llvm.readcyclecounter"() : () -> (i64 {llvm.noundef})
; CHECK-NEXT:      llvm.return %[[V0]] : i64
; CHECK-NEXT:    }
; CHECK-NEXT:  }
define i64 @now() {
  %t = call noundef i64 @llvm.readcyclecounter()
  ret i64 %t
}
attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn }
