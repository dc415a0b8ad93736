// A printed pipeline must parse again, so a bracket with no partner is quoted.
// RUN: pyopt %s --canonicalize='disable-patterns=a>' --dump-pass-pipeline 2>&1 | FileCheck %s
// RUN: pyopt %s -p 'canonicalize{disable-patterns={"a>"}}' --dump-pass-pipeline 2>&1 | FileCheck %s
// CHECK: disable-patterns={"a>"}
