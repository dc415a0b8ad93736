// Unions, bit-fields, enums, flexible arrays and structs that point at each other.
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum colour { RED, GREEN = 5, BLUE };
struct flags { unsigned ready : 1; int level : 5; unsigned : 0; unsigned long wide : 40; };
union number { int whole; float real; unsigned char bytes[4]; struct { short low, high; }; };
struct __attribute__((packed)) header { char tag; int length; };
struct tree;
struct forest { struct tree *first; size_t count; char names[]; };
typedef struct tree { struct tree *left, *right; struct forest *home; union number key; } tree;

static const char *const colour_names[] = {"red", "green", "blue"};
struct flags defaults = {1, -3, 99};
union number pi = {.real = 3.14159f};
struct header headers[3] = {{'a', 1}, {'b', 2}};
double identity[3][3] = {{1}, {0, 1}, {0, 0, 1}};
int sparse[200] = {[3] = 7};
short grid[2][2] = {{1, 2}, {0, 0}};
int *inside = &sparse[3];
tree sentinel = {&sentinel, &sentinel, NULL, {0}};
const volatile int port;

tree *insert(tree *root, int key) {
  if (!root) {
    root = calloc(1, sizeof *root);
    root->key.whole = key;
  } else if (key < root->key.whole)
    root->left = insert(root->left, key);
  else
    root->right = insert(root->right, key);
  return root;
}

struct flags raise_level(struct flags given, enum colour by) {
  given.level += by;
  given.wide ^= port;
  return given;
}

const char *name(enum colour colour) {
  switch (colour) {
  case RED: return colour_names[0];
  case GREEN: return colour_names[1];
  default: return colour_names[2];
  }
}

void plant(struct forest *forest, const tree *model) {
  tree copy = *model;
  copy.home = forest;
  memcpy(forest->first, &copy, sizeof copy);
  memset(forest->names, ' ', forest->count);
}
