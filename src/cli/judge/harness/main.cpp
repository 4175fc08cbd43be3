// Calls a reader's Solution on each row. It runs in a thread, which can be given a deep stack.
#include <pthread.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>

void judge_call(std::vector<int>& row);

namespace {
constexpr size_t STACK_BYTES = 256 << 20;
FILE* rows;
FILE* results;
bool quiet;

bool read_row(std::vector<int>& row) {
  int value;
  while (fscanf(rows, "%d", &value) == 1) {
    row.push_back(value);
    if (fgetc(rows) == '\n') break;
  }
  row.shrink_to_fit();
  return !row.empty();
}

void* call_on_each_row(void*) {
  std::cerr.rdbuf(std::cout.rdbuf());
  for (std::vector<int> row; read_row(row); row.clear()) {
    // A failed stream ignores what it is given, at almost no cost.
    if (quiet) std::cout.setstate(std::ios::badbit), std::cerr.setstate(std::ios::badbit);
    judge_call(row);
    fflush(results);
  }
  _exit(0);
}
}  // namespace

void judge_report_number(double number) {
  if (std::isfinite(number)) fprintf(results, "{\"returned\":%.17g}\n", number);
  else fprintf(results, "{\"returned\":{\"text\":\"%f\"}}\n", number);
}

void judge_report_boolean(bool truth) {
  fprintf(results, "{\"returned\":%s}\n", truth ? "true" : "false");
}

void judge_report_text(const std::string& text) {
  fputs("{\"returned\":\"", results);
  for (size_t i = 0; i < text.size() && i < 200; i++) {
    unsigned char c = text[i];
    fprintf(results, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
  }
  fputs("\"}\n", results);
}

int main(int, char** args) {
  pid_t judge = getppid();
  rows = fopen(args[1], "r");
  results = fopen(args[2], "w");
  quiet = strcmp(args[3], "quiet") == 0;
  if (!quiet) {
    // What is printed just before a crash must not be left in a buffer.
    setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
  }

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  pthread_t thread;
  if (pthread_create(&thread, &attributes, call_on_each_row, nullptr) != 0) return 1;
  while (getppid() == judge) sleep(1);
  _exit(1);
}
