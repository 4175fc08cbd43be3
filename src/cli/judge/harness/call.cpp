// The reader's code, kept apart from main.cpp so that its macros and names cannot disturb that.
#ifndef JUDGE_STANDALONE
#include <bits/stdc++.h>
using namespace std;
#endif

#define main judge_unused_main
#include JUDGE_FILE
#undef main

#include <string>
#include <type_traits>
#include <vector>

void judge_write_number(double);
void judge_write_boolean(bool);
void judge_write_text(const std::string&);

template <typename JudgeAnswer>
void judge_write(const JudgeAnswer& judge_answer) {
  if constexpr (std::is_same_v<JudgeAnswer, bool>) judge_write_boolean(judge_answer);
  else if constexpr (std::is_arithmetic_v<JudgeAnswer>) judge_write_number(judge_answer);
  else judge_write_text(judge_answer);
}

void judge_call(std::vector<std::vector<signed>>& judge_args) {
#ifdef JUDGE_CLASS
  // On the heap, since a solution may hold a large table as a member.
  auto* judge_solution = new JUDGE_CLASS();
  judge_write(judge_solution->JUDGE_METHOD(JUDGE_ARGUMENTS));
  delete judge_solution;
#else
  judge_write(JUDGE_METHOD(JUDGE_ARGUMENTS));
#endif
}
