// DEFINE: %{dump} = pyopt %s %{passes} -o /dev/null --dump-pass-pipeline

// RUN: %{dump} -p ' builtin.module( cse , func.func(test-dynamic{times=0x2 names=a,"b c" names={d} mood=eager pipeline={cse,cse}}), any(cse))' 2>&1 | FileCheck %s
// CHECK:      Pass Manager with 3 passes:
// CHECK-NEXT: builtin.module(
// CHECK-NEXT:   cse,
// CHECK-NEXT:   func.func(
// CHECK-NEXT:     test-dynamic{mood=eager names={a,{b c},d} pipeline=cse,cse times=2}
// CHECK-NEXT:   ),
// CHECK-NEXT:   any(

// Flags run in the order given, and a pass for functions is nested under them.
// RUN: %{dump} -cse --test-drop-returns --cse 2>&1 | FileCheck %s --check-prefix=FLAGS
// FLAGS:      cse,
// FLAGS-NEXT: func.func(
// FLAGS-NEXT:   test-drop-returns
// FLAGS-NEXT: ),
// FLAGS-NEXT: cse

// RUN: not %{dump} -p 'builtin.module(cse' 2>&1 | FileCheck %s --check-prefix=OPEN
// OPEN: <pipeline>:1:19: error: expected ')'
// RUN: not %{dump} -p 'builtin.module(cse))' 2>&1 | FileCheck %s --check-prefix=CLOSE
// CLOSE: <pipeline>:1:20: error: unexpected ')'
// RUN: not %{dump} -p 'builtin.module(func.fnuc(cse))' 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR: 'func.fnuc' does not refer to a registered operation; did you mean 'func.func'?
// RUN: not %{dump} -p 'func.func(cse)' 2>&1 | FileCheck %s --check-prefix=TOP
// TOP: error: can't run 'func.func' pass manager on 'builtin.module' op
// TOP: note: {{.*}} write builtin.module(...) around it
// RUN: not %{dump} -p 'builtin.module(test-drop-returns)' 2>&1 | FileCheck %s --check-prefix=NEST
// NEST: restricted to 'func.func' on a PassManager intended to run on 'builtin.module', did you intend to nest?
// RUN: not %{dump} --test-dynamic=time=1 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: no such option time for pass 'test-dynamic'; did you mean 'times'?
// RUN: not %{dump} --test-dynamic=times=x 2>&1 | FileCheck %s --check-prefix=INTEGER
// INTEGER: 'x' is an invalid value for option times: expected an integer
// RUN: not %{dump} --test-dynamic=mood=glum 2>&1 | FileCheck %s --check-prefix=CHOICE
// CHOICE: expected calm, eager
// RUN: not %{dump} -p cse --cse 2>&1 | FileCheck %s --check-prefix=BOTH
// BOTH: '-pass-pipeline' option can't be used with individual pass options
module {}
