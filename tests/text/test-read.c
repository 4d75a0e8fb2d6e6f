/* Where grids begin and end in a text, and when the reader declines to say. */

#include "base/error.h"
#include "judge/parse/parse.h"
#include "texts.h"

#include <string.h>

#define TWO "1 1\n0 1\n"
#define TWO_REPORT                                                                                 \
  "2 × 2, special square at row 2, column 1; the recursive tiling, textbook order from 1"
#define TOP "2 0 3 3\n2 2 1 3\n"
#define FOUR TOP "4 1 1 5\n4 4 5 5\n"
#define FOUR_AT "4 × 4, special square at row 1, column 2; the recursive tiling"
#define FOUR_REPORT FOUR_AT ", textbook order from 1"
#define BLANK "  2  2  3  3\n  2     1  3\n  4  1  1  5\n  4  4  5  5\n"
#define BLANK_REPORT "4 × 4, special square at row 2, column 2; *textbook order from 1"
#define EIGHT                                                                                         \
  "3 0 4 4 8 8 9 9\n3 3 2 4 8 7 7 9\n5 2 2 6 10 10 7 11\n5 5 6 6 1 10 11 11\n13 13 14 1 1 18 19 19\n" \
  "13 12 14 14 18 18 17 19\n15 12 12 16 20 17 17 21\n15 15 16 16 20 20 21 21\n"
#define FAULT(size) size ", 1 fault\n"

static void
assert_reports (const char *const (*cases)[2], size_t count)
{
  for (size_t i = 0; i < count; i++) {
    g_autofree char *report = report_on (cases[i][0]);

    if (!g_pattern_match_simple (cases[i][1], report)) {
      g_test_message ("%s\nshould give “%s”, not “%s”", cases[i][0], cases[i][1], report);
      g_test_fail ();
    }
  }
}

static void
test_labels (void)
{
  static const char *const cases[][2] = {
    { "B.CC\nBBAC\nDAAE\nDDEE", FOUR_AT ", textbook order from A" },
    { "Board:\n> b * c c\n> b b a c\n> d a a e\n> d d e e\nDone",
      FOUR_AT ", textbook order from a" },
    { "2033\n2213\n4115\n4455", FOUR_REPORT },
    { "1-1 0 1-2 1-2\n1-1 1-1 0-1 1-2\n1-3 0-1 0-1 1-4\n1-3 1-3 1-4 1-4", FOUR_AT ", renumbered" },
    { "T2 hole T3 T3\nT2 T2 T1 T3\nT4 T1 T1 T5\nT4 T4 T5 T5\nThat is all folks",
      FOUR_AT ", renumbered" },
    { "( # ) )\n( ( , )\n$ , , ;\n$ $ ; ;", FOUR_AT ", renumbered" },
    { "🟥⬛🟦🟦\n🟥🟥🟩🟦\n🟦🟩🟩🟥\n🟦🟦🟥🟥",
      FOUR_AT "; labels reused" },
    { "2.0 -0 +3 03\n2E+00 2. 1 3\n4 1 1 5\n4 4 5 5", FOUR_REPORT },
    { "\033[31m■ \033[0m■ \033[32m■ ■\033[0m\n\033[31m■ ■ \033[34m■ \033[32m■\n"
      "\033[33m■ \033[34m■ ■ \033[35m■\n\033[33m■ ■ \033[35m■ ■",
      FOUR_AT ", renumbered" },
    { "\xAC ? \xAD \xAD\n\xAC \xAC \xAB \xAD\n\xAE \xAB \xAB \xAF\n\xAE \xAE \xAF \xAF",
      FOUR_AT ", textbook order from «" },
    /* In GBK: "2■33", and 乙 口 丙 丙 and so on. */
    { "2\xA1\xF6"
      "33\n2213\n4115\n4455",
      FOUR_REPORT },
    { "\xD2\xD2 \xBF\xDA \xB1\xFB \xB1\xFB\n\xD2\xD2 \xD2\xD2 \xBC\xD7 \xB1\xFB\n"
      "\xB6\xA1 \xBC\xD7 \xBC\xD7 \xCE\xEC\n\xB6\xA1 \xB6\xA1 \xCE\xEC \xCE\xEC",
      FOUR_AT ", renumbered" },
    { "b   c c\nb b a c\nd a a e\nd d e e", FOUR_AT ", textbook order from a" },
    { "2,0;0,0;3,0;3,0\n2,0;2,0;1,0;3,0\n4,0;1,0;1,0;5,0\n4,0;4,0;5,0;5,0", FOUR_REPORT },
    { "999\t0\t1,000\t1,000\n999\t999\t998\t1,000\n1,001\t998\t998\t1,002\n1,001\t1,001\t1,002\t1,002",
      FOUR_AT ", textbook order from 998" },
    { "999999999999999999 999999999999999999\n0 999999999999999999",
      "2 × 2, * from 999999999999999999" },
    { "1000000000000000000 1000000000000000000\n0 1000000000000000000",
      "2 × 2, * from 1000000000000000000" },
    { "one one\nnone one", "2 × 2, special square at row 2, column 1; *" },
    { "[ [ 2, <1 empty item>, 3, 3 ], [ 2, 2, 1, 3 ], [ 4, 1, 1, 5 ], [ 4, 4, 5, 5 ] ]",
      FOUR_REPORT },
    { "%\t#\t&\t&\n%\t%\t$\t&\n'\t$\t$\t(\n'\t'\t(\t(", FOUR_AT ", textbook order from $" },
    { "blue ? pink pink\nblue blue red pink\ngold red red gray\ngold gold gray gray",
      FOUR_AT ", renumbered" },
    { "[[1, 1], [ , 1]]", TWO_REPORT },
    { "9\t0\t:\t:\n9\t9\t8\t:\n;\t8\t8\t<\n;\t;\t<\t<", FOUR_AT ", renumbered" },
    { "2号 0 3号 3号\n2号 2号 1号 3号\n4号 1号 1号 5号\n4号 4号 5号 5号", FOUR_AT ", renumbered" },
    { "#2 0 #3 #3\n#2 #2 #1 #3\n#4 #1 #1 #5\n#4 #4 #5 #5", FOUR_AT ", renumbered" },
    { "L(1) L(1)\n0 L(1)", "2 × 2, special square at row 2, column 1; *" },
    { "1 1\n=== 1", TWO_REPORT },
    { "1 1\n// 1", TWO_REPORT },
    { "1 1\nHOLE 1", TWO_REPORT },
    { "[2] [ ] [3] [3]\n[2] [2] [1] [3]\n[4] [1] [1] [5]\n[4] [4] [5] [5]", FOUR_REPORT },
    { "2 0.5 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5", FOUR_REPORT },
    { "\033[41m  \033[0m  \n\033[41m    \033[0m", "2 × 2, special square at row 1, column 2; *" },
    { "$,#,&,&\n$,$,%,&\n&,%,%,$\n&,&,$,$", FOUR_AT "; labels reused" },
    { "  NE      SW  SW\n  NE  NE  NW  SW\n  NE  NW  NW  NW\n  NE  NE  NW  NW", FOUR_AT "*" },
    { "1\t1\t\n[ ]\t1\t", TWO_REPORT },
    { "  0\n", "1 × 1, special square at row 1, column 1; the recursive tiling" },
  };

  assert_reports (cases, G_N_ELEMENTS (cases));
}

static void
test_surroundings (void)
{
  static const char *const cases[][2] = {
    { "   0  1  2  3\n0  2  0  3  3\n1  2  2  1  3\n2  4  1  1  5\n3  4  4  5  5", FOUR_REPORT },
    { "r,1,2,3,4\n1,2,0,3,3\n2,2,2,1,3\n3,4,1,1,5\n4,4,4,5,5", FOUR_REPORT },
    { "1 2 3 4\n" FOUR "1 2 3 4", FOUR_REPORT },
    { "4 2 0 3 3\n3 2 2 1 3\n2 4 1 1 5\n1 4 4 5 5\n  a b c d", FOUR_REPORT },
    { "3 | 2 0 3 3\n2 | 2 2 1 3\n1 | 4 1 1 5\n0 | 4 4 5 5", FOUR_REPORT },
    { "  a b c d\na 2 0 3 3\nb 2 2 1 3\nc 4 1 1 5\nd 4 4 5 5", FOUR_REPORT },
    { "[1] 2 0 3 3\n[1] 2 2 1 3\n[1] 4 1 1 5\n[1] 4 4 5 5", FOUR_REPORT },
    { "     [,1] [,2]\n[1,]    1    1\n[2,]    0    1", TWO_REPORT },
    { "- [1, 1]\n- [0, 1]", TWO_REPORT },
    { "________________\n" FOUR "2031-01-02", FOUR_REPORT },
    { "2^2 = 4\n" TOP "4 1 1 5\n4 4 5 5 7ms", FOUR_REPORT },
    { "Tiles: 1 2 3 4 5\n" FOUR "1234.5ms", FOUR_REPORT },
    { ">>> \n1\t1\t\n0\t1\t\n>>> ", TWO_REPORT },
    { "1 1 1 2\n0 0 0 1\n0 2 0 3\n2 0 3 0\n2 2 2 3\n\n" FOUR, FOUR_REPORT },
    { "2x2\n" TWO, TWO_REPORT },
    { "0 [1, 1]\n1 [0, 1]", TWO_REPORT },
    { "1 - 2 0 3 3\n2 - 2 2 1 3\n3 - 4 1 1 5\n4 - 4 4 5 5", FOUR_REPORT },
    { "[2 0 3 3\n 2 2 1 3\n 4 1 1 5\n 4 4 5 5]", FOUR_REPORT },
    { "{2, 0, 3, 3,\n 2, 2, 1, 3,\n 4, 1, 1, 5,\n 4, 4, 5, 5},", FOUR_REPORT },
    { FOUR
      "\n== 统计 ==\n棋盘规模 n = 4 × 4\n骨牌块数 = 5（理论值 (4^k - 1)/3 = 5）\n调用次数 = 21\n递归深度 = 3",
      FOUR_REPORT },
    { "Gap?    7   7\n# 2 0 3 3\n# 2 2 1 3\n# 4 1 1 5\n# 4 4 5 5", FOUR_REPORT },
    { "(1 ,7 ) UL\n(1 ,5 ) UR\n(3 ,5 ) UL\n(3 ,7 ) LL\n(2 ,14) UR\n\n" FOUR, FOUR_REPORT },
    { "2033\n2213\n4115\n4455\nDo you want another (y/n):", FOUR_REPORT },
    { "My board,,,\n,,,\n2,0,3,3\n2,2,1,3\n4,1,1,5\n4,4,5,5", FOUR_REPORT },
    { "*    *\n*    *\n" FOUR, FOUR_REPORT },
    { "c1 c2 c3 c4\n" FOUR, FOUR_REPORT },
    { "4 0 1\n" FOUR "5\n", FOUR_REPORT },
    { "2 0  3 3\n2 2  1 3\n\n4 1  1 5\n4 4  5 5\n", FOUR_REPORT },
    { "[[2 0 3\n  3]\n [2 2 1\n  3]\n [4 1 1\n  5]\n [4 4 5\n  5]]", FOUR_REPORT },
    { "special: 1 1\ncenter: 1 2\n" FOUR, FOUR_REPORT },
    { "Side is: 4\nRow is: 0\nColumn is: 1\n" FOUR, FOUR_REPORT },
    { "= = = =\n# # # #\n" FOUR "# # # #", FOUR_REPORT },
    { "本题输出\n结果如下\n" FOUR, FOUR_REPORT },
    { FOUR "Tiles: 1, 2, 3, ..., 5, 0, 0", FOUR_REPORT },
    { "<body><code>" TOP "4 1 1 5\n4 4 5 5</code></body>", FOUR_REPORT },
    { "2&nbsp;0 3 3<br>2 2 1 3<br/>\n4 1 1 5<br>4 4 5 5", FOUR_REPORT },
    { "<table>\n<tr><td>1</td>\n<td>1</td></tr>\n<TR><td>0</td>\n<td>1</td></TR></table>",
      TWO_REPORT },
  };

  assert_reports (cases, G_N_ELEMENTS (cases));
}

static void
test_prompts (void)
{
  static const char *const cases[][2] = {
    { "Result2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5Done", FOUR_REPORT },
    { "Which cell? [1, 1]\n[0, 1]\n\n1 tile was used", TWO_REPORT },
    { "行列：  1  1\n  0  1\n用了 1 块骨牌", TWO_REPORT },
    { "Cell: 1 1\n0 1\nTiles 1", TWO_REPORT },
    { "Which cell?\n2 1\n\n" TWO, TWO_REPORT },
    { "Case 1\n" TWO, TWO_REPORT },
    { "请输入行号(0~3)" FOUR, FOUR_REPORT },
    { "请输入k(k<=10)" FOUR, FOUR_REPORT },
    { "请输入k（2^k）" FOUR, FOUR_REPORT },
    { "Input 4 0 1\n" FOUR, FOUR_REPORT },
    { "[INFO] [[2, 0, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]", FOUR_REPORT },
    { "[ 1] 2 2 3 3\n[ 2] * 2 1 3\n[ 3] 4 1 1 5\n[ 4] 4 4 5 5",
      "4 × 4, special square at row 2, column 1; *" },
    { "f(0, 0, 0, 1, 4)\nf(0, 0, 0, 1, 2)\nf(0, 2, 1, 2, 2)\nf(2, 0, 2, 1, 2)\nf(2, 2, 2, 2, 2)\n" FOUR,
      FOUR_REPORT },
    { "f(0, 0, 2, 0, 4)\nf(0, 0, 1, 1, 2)\nf(0, 2, 1, 2, 2)\nf(2, 0, 2, 0, 2)\nf(2, 2, 2, 2, 2)\n"
      "0 | 2 0 3 3\n1 | 2 2 1 3\n2 | 4 1 1 5\n3 | 4 4 5 5",
      FOUR_REPORT },
    { "# # # # # #\n# 2 0 3 3 #\n# 2 2 1 3 #\n# 4 1 1 5 #\n# 4 4 5 5 #\n# # # # # #", FOUR_REPORT },
    { "Row and column: 2 1\n1\t1\n0\t1\n1 tile", TWO_REPORT },
    { "hole at [1, 0]\n[[1, 1], [0, 1]]", TWO_REPORT },
    { "1\t1 1\n2\t0 1", TWO_REPORT },
    { "Board 4 * 4\n" FOUR, FOUR_REPORT },
    { "Hole? (e.g. 0 1) " FOUR, FOUR_REPORT },
    { "Size? 0 | 2 0 3 3\n 1 | 2 2 1 3\n 2 | 4 1 1 5\n 3 | 4 4 5 5", FOUR_REPORT },
    { " 0 |02-10303\n 1 |02020103\n 2 |04010105\n 3 |04040505", FOUR_REPORT },
    { "  0  1  2  3\n" BLANK, BLANK_REPORT },
    { "第1组：\n2033\n2213\n4115\n4455", FOUR_REPORT },
    { "[INFO] \n[INFO] 2 0 3 3\n[INFO] 2 2 1 3\n[INFO] 4 1 1 5\n[INFO] 4 4 5 5", FOUR_REPORT },
    { "main.js:42 [[2, 0,\nmain.js:42 3, 3],\nmain.js:42 [2, 2, 1, 3],\nmain.js:42 [4, 1, 1, 5],\n"
      "main.js:42 [4, 4, 5, 5]]",
      FOUR_REPORT },
    { "Enter row (0-7): 1\n" TWO "again? y/n", TWO_REPORT },
    { "1.start 2.exit\n" TWO "real\t0m0.002s", TWO_REPORT },
    { "1 | 1 1\n2 | 0 1", TWO_REPORT },
    { "input x y " FOUR "共 5 块", FOUR_REPORT },
    { "INFO 2 hole 3 3\nINFO 2 2 1 3\nINFO 4 1 1 5\nINFO 4 4 5 5", FOUR_REPORT },
    { "$ ./a.out\nred red\n-1 red\n1 tile", "2 × 2, special square at row 2, column 1; *" },
    { "Board: 2x2\n 1 1\n 0 1\n3.0994415283203125e-05", TWO_REPORT },
    { "=== Test 10 ===\n 1 1\n 0 1\nNone", TWO_REPORT },
    { "Size: 2 x 2\n 1 1\n 0 1\n1 L tile", TWO_REPORT },
    { TWO "[(0, 0), (0, 1), (1, 1)]", TWO_REPORT },
    { "n = 4, x = 1\n" FOUR, FOUR_REPORT },
    { "(1, 1)\n(0, 1)\n(0, 2)\n(2, 0)\n(2, 2)\n\n" FOUR, FOUR_REPORT },
    { "put 2 2 1 1 2\n# 2 0 3 3\n# 2 2 1 3\n# 4 1 1 5\n# 4 4 5 5", FOUR_REPORT },
    { "# 1 1\n# 0 1", TWO_REPORT },
    { "* *\n12:00:01 INFO main - * 1\n12:00:02 INFO main - 1 1",
      "2 × 2, special square at row 1, column 1; *" },
    { "# 2 0 3 3\n#\n# 2 2 1 3\n# +--+\n# 4 1 1 5\n#\n# 4 4 5 5", FOUR_REPORT },
    { TOP "4 1 1 5\n4 4 5 5 Press any key in 3 s", FOUR_REPORT },
    { "* 2 0 3 3 *\n* 2 2 1 3 *\n* 4 1 1 5 *\n* 4 4 5 5 *", FOUR_REPORT },
    { "2 0 3 3 \\\n2 2 1 3 \\\n4 1 1 5 \\\n4 4 5 5 \\", FOUR_REPORT },
    { "# # 1 2 2\n# 1 1 3 2\n# 4 3 3 5\n# 4 4 5 5", "4 × 4, special square at row 1, column 1; *" },
    { "Result:B.CC\nBBAC\nDAAE\nDDEE", FOUR_AT ", textbook order from A" },
    { "// 4 0 1\n// [[2 0 3 3]\n\n//  [2 2 1 3]\n\n//  [4 1 1 5]\n\n//  [4 4 5 5]]", FOUR_REPORT },
    { "2 4 1 2\n[[2, 0, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]", FOUR_REPORT },
    { "Size? Result: " FOUR "5", FOUR_REPORT },
    { "Size? Result: " FOUR "请按任意键继续. . .", FOUR_REPORT },
    { "Size? Result: " TOP "4 1 1 5\n4 4 5 5 Press any key", FOUR_REPORT },
    { "Result:-1\t1\t2\t2\n1\t1\t3\t2\n4\t3\t3\t5\n4\t4\t5\t5",
      "4 × 4, special square at row 1, column 1; *" },
    { "# [[2 0 3\n#   3]\n#  [2 2 1\n#   3]\n#  [4 1 1\n#   5]\n#  [4 4 5\n#   5]]", FOUR_REPORT },
    { "INFO +-+-+-+-+\nINFO |2|0|3|3|\nINFO +-+-+-+-+\nINFO |2|2|1|3|\nINFO +-+-+-+-+\n"
      "INFO |4|1|1|5|\nINFO +-+-+-+-+\nINFO |4|4|5|5|\nINFO +-+-+-+-+",
      FOUR_REPORT },
  };

  assert_reports (cases, G_N_ELEMENTS (cases));
}

static void
test_several_grids (void)
{
  static const char *const cases[][2] = {
    { FOUR "\n" TWO "\n" FOUR, FOUR_REPORT "\n" TWO_REPORT "\n" FOUR_REPORT },
    { TWO "102 0 103 103\n102 102 101 103\n104 101 101 105\n104 104 105 105",
      TWO_REPORT "\n" FOUR_AT "*" },
    { FOUR FOUR TWO, FOUR_REPORT "\n" FOUR_REPORT "\n" TWO_REPORT },
    { "Case 1\n" TWO "Case 2\n" TWO, TWO_REPORT "\n" TWO_REPORT },

    { "|1|1|\n|--|--|\n|0|1|\n\n|1|1|\n|--|--|\n|0|1|", TWO_REPORT "\n" TWO_REPORT },
    { "*\t*\t\n*\t*\t\n1\t1\t\n*\t1\t\n", TWO_REPORT },
    { " 1 1\n-1 1\n\n-1-1\n-1-1", TWO_REPORT "\n" FAULT ("2 × 2") "4 cells uncovered*" },
    { "[[[1,1],[0,1]], [[1,1],[0,1]]]", TWO_REPORT "\n" TWO_REPORT },
    { "0\n\n" TWO, TWO_REPORT },
    { "0 0\n-1 0\n\n" TWO, TWO_REPORT },
    { "Step 0\n. .\n. .\nR R\n. R", "2 × 2, special square at row 2, column 1; * from R" },
    { ". .\n. .\n\nR .\nR R", "2 × 2, special square at row 1, column 2; * from R" },
    { "# . .\n# . .\n# R .\n# R R", "2 × 2, special square at row 1, column 2; * from R" },
    { "  2  2  1  3\n  4  1  1  5\n  4  4  5  5\n\n  2  X  3  3\n  2  2  1  3\n  4  1  1  5\n  4  4  5  5",
      FAULT ("3 × 4") "*\n" FOUR_REPORT },
    { BLANK "\n" BLANK "5", BLANK_REPORT "\n" BLANK_REPORT },
    { FOUR "\n2 0 3\n2 2 1\n4 1 1\n4 4 5", FOUR_REPORT "\n" FAULT ("4 × 3") "*" },
    { "2 0 3\n2 2 1\n4 1 1\n4 4 5\n\n" FOUR, FAULT ("4 × 3") "*\n" FOUR_REPORT },
    /* These are no stages: a wrong tile is mended, a tile is moved, and the bare board comes last.
     */
    { TOP "4 1 1 3\n4 4 5 5\n\n" FOUR, "4 × 4, 2 faults\n*\n" FOUR_REPORT },
    { "0 0 0 0\n0 1 1 0\n0 1 0 0\n0 0 0 0\n\n" FOUR, "4 × 4, *\n" FOUR_REPORT },
    { FOUR "\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", FOUR_REPORT "\n" FAULT ("4 × 4") "16 cells*" },
    { TOP "4 1 1 5\n\n" FOUR, FAULT ("3 × 4") "there are 3 rows of 4 cells*\n" FOUR_REPORT },
    { FOUR "\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0", FOUR_REPORT "\n4 × 4, 15 faults\n*" },
  };

  assert_reports (cases, G_N_ELEMENTS (cases));
}

/* As from a program that asks for its input again and again. */
static void
test_many_copies (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int32_t i = 0; i < 100; i++)
    g_string_append (text, "    0    1\n    1    1\n");
  for (int32_t side = 0; side <= 2; side += 2) {
    g_autoptr (GPtrArray) verdicts =
        check_text_for (text->str, (TrominoDemand){ .side = side }, NULL);

    g_assert_cmpuint (verdicts->len, ==, 100);
    for (guint i = 0; i < verdicts->len; i++)
      g_assert_cmpint (((TrominoVerdict *)verdicts->pdata[i])->n_faults, ==, 0);
  }
}

static void
test_wrong_shapes (void)
{
  static const char *const cases[][2] = {
    { TOP "4 1 1 5\n4 4", FAULT ("4 × 4") "row 4 has 2 cells, not 4, in line 4" },
    { "1\n1 0\n\n   1   1\n   *\n", FAULT ("2 × 2") "row 2 has 1 cell, not 2, in line 5" },
    { "5 2 0 3 3\n4 2 2 1 3\n3 4 1 1 5\n2 4 4 5 5", FAULT ("4 × 5") "there are 4 rows of 5*" },
    { " #2033\n %2213\n -4115\n /4455", "No grid was found*" },
    { "\" \" # #\n\" ! #\n$ ! % 0\n$ $ % %", "*ine* 2*" },
    { "Title\n2 0 3\n2 2 1 3\n4 1 1 5\n4 4 5 5",
      FAULT ("4 × 4") "row 1 has 3 cells, not 4, in line 2" },
    { "2 0 3 3\n2 2 1 3 3\n4 1 1 5\n4 4 5 5",
      FAULT ("4 × 4") "row 2 has 5 cells, not 4, in line 2" },
    { "[[2,0,3,3],\n[2,2,1,3],[4,1,1,5],\n[4,4,5",
      FAULT ("4 × 4") "row 4 has 3 cells, not 4, in line 3" },
    { "102100103103\n102102101103\n104101101103\n104104105105", "4 × 4, 2 faults\n*" },
    { "3 4 2 3\n3 2 3 1\n1 2 3 3\n5 4 2 4\nTime: 0.003 s", "4 × 4, * faults\n*" },
    { "9 1 3 3\n9 4 1 3\n7 8 6 6\n2 12 5 6", "4 × 4, * faults\n*" },
    { "[#, ., ., .]\n[., ., A, .]\n[., A, A, .]\n[., ., ., .] Bye now",
      FAULT ("4 × 4") "12 cells*" },
    { "[2][0][3][3]\n[2][2][1][3]\n[4][1][1][5]\n[4][4][5][5]\n[0][0][0][0]", FAULT ("5 × 4") "*" },
    { "0 0 0 0\n" FOUR, FAULT ("5 × 4") "*" },
    { "[INFO] [[6, 7, 8, 9], [2, 0, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]",
      FAULT ("5 × 4") "*" },
    { "A * A A\nA A A A\nA A A A\nA A A A", FAULT ("4 × 4") "tile A has 15 cells*" },
    { "Row and column: 1 0\n1, 1,\n-1,\n", "2 × 2, * fault*" },
    { "A = [3,3,4,4;3,1,1,4;5,1,2,2;5,5,2];", FAULT ("4 × 4") "row 4 has 3 cells*" },
    { "32764 2 0 3 3\n32764 2 2 1 3\n32765 4 1 1 5\n32767 4 4 5 5", FAULT ("4 × 5") "*" },
    { "k? 3 3 4 4 8 8 9 9\n3 2 2 4 8 7 7 9\n5 2 6 6 10 7 11\n5 5 6 1 10 11 11\n13 13 14 1 1 18 19\n"
      "13 12 14 18 18 17 19\n15 12 12 16 20 17 17 21\n15 15 16 16 20 20 21 21",
      "8 × 8, 4 faults\nrow 3 has 7 cells*row 6 has 7 cells*" },
    { "Result: 5 3 3 2 2\n1 3 1 1 2\n2 4 4 1 5\n3 0 4 5 5", FAULT ("4 × 5") "*" },
    { "1 1\n0", FAULT ("2 × 2") "row 2 has 1 cell, not 2, in line 2" },
    { FOUR "0 0 0 0", FAULT ("5 × 4") "there are 5 rows of 4 cells, which is not a square" },
    { "0 2 0 3 3\n0 2 2 1 3\n0 4 1 1 5\n0 4 4 5 5", FAULT ("4 × 5") "*" },
    { "2 0 3 3 7\n2 2 1 3 7\n4 1 1 5 7\n4 4 5 5 7", FAULT ("4 × 5") "*" },
    { "[[2, '*', 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5, '*']]",
      FAULT ("4 × 4") "row 4 has 5 cells*" },
    { "[[2, 0, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5]]\n5\n", FAULT ("3 × 4") "*" },
    { "[[2, 0, 3, 3, 0], [2, 2, 1, 3, 0], [4, 1, 1, 5, 0], [4, 4, 5, 5, 0]]", FAULT ("4 × 5") "*" },
    { "[ 1][ 1][ 7]\n[ 1][ 0][ 7]", FAULT ("2 × 3") "*" },
    { "2 0 3 3 None\n2 2 1 3 None\n4 1 1 5 None\n4 4 5 5 None", FAULT ("4 × 5") "*" },
    { "B # C C .\nB B A C .\nD A A E .\nD D E E .", FAULT ("4 × 5") "*" },
    { "[B][#][C][C][.]\n[B][B][A][C][.]\n[D][A][A][E][.]\n[D][D][E][E][.]\n5", "? × 5, *" },
    { ". 2 0 3 3\n. 2 2 1 3\n. 4 1 1 5\n. 4 4 5 5", FAULT ("4 × 5") "*" },
    { "3 3 4 4\n3 1 1 4 0\n2 0 1 5\n2 2 5 5",
      FAULT ("4 × 4") "row 2 has 5 cells, not 4, in line 2" },
    { FOUR "\n0 0 0 0\n0 0 0 0\n0 0 0 0", FOUR_REPORT "\n" FAULT ("3 × 4") "*" },
  };

  assert_reports (cases, G_N_ELEMENTS (cases));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "No grid was found: the input holds no labels." },
    { "Segmentation fault (core dumped)",
      "No grid was found: line 1 comes closest, with 4 labels*" },
    { "-1", "No grid was found: line 1 comes closest, with 1 label*" },
    { "Killed", "No grid was found: line 1 comes closest, with 1 label*" },
    /* Cut every two digits, this has as many L-shaped boxes as a tiling, but they overlap. */
    { "1717181822222323\n1716161822212123\n2016191925252124\n2020191515252424\n"
      "320333315272828\n3232313327272628\n3531313430262629\n3535343430302929",
      "*run together in columns of unequal width*" },
    { "Result:\n7", "No grid was found*" },
    { "Case 1:\n0 0\n0 0\nCase 2:\n" FOUR, "Lines 2 to 3 could be a wrong grid*" },
    { EIGHT "1 2 3 4 5 6 7 7\n1 2 3 4 5 6 7 7\n\n" EIGHT, "Lines 1 to 10 could be a wrong grid*" },
    { "第1行 1\n行号：11", "No grid was found*" },
    { "   1    \n   1   1\n  -1   1", "Line 1 lacks a cell or has a blank one*" },
    { " 2 0 3 3\n 2 2 1 3\n 4 1 1 5\n 4 4 5 5\n 7 .None 3", "Line 5 *" },
    { "Result:  75.5  1 -1\n  2  0  3  3\n  2  2  1  3\n  4  1  1  5\n  4  4  5  5", "Line 1 *" },
    { " 5 x 3-1\n 2 2 3 3\n 2 1 1 3\n-1 4 1 5\n 4 4 5 5", "The numbers in line 1 *" },
    { "  2  0  3  3\n  2  2  1  3\n  4  1  1  5\n  4  4  5  5\nNone  35.5 -1", "*ine 5 *" },
    { "2\t0\t3\t3\n2\t2\t1\t3\n4\t1\t1\t5\n4\t4\t5\t5\n4\t\t5\t5", "*ine* 5 *" },
    { "Result: 32764 1\n" TWO, "Line* 1 *" },
    { "[[1, 1], [0, 1]]\n[[1, 1], [0, 1], [7, 7]]",
      TWO_REPORT "\nLine 2 could be a row of another grid*" },
    { "  9 \n 10 \n 10 \n  9 \n", "No grid was found*" },
    { "9\n10\n11\n9\n", "No grid was found*" },
    { "0,1,1,1", "No grid was found*" },
    { "Which cell?\n2 1\n" TWO, "Lines 2 to 4 are 3 rows of 2 cells*" },
    { "x y\n0 0\n\n" TWO, "Lines 1 to 2 could be a wrong grid*" },
    { "2,0,,3,3\n2,2,1,3\n4,1,1,5\n4,4,5,5", "Line 1 lacks a cell or has a blank one*" },
    { "2 0 3 3\n2 2 | 1 3\n4 1 1 5\n4 4 5 5", "Line 2 lacks a cell or has a blank one*" },
    { "1 | 1\n0 | 1\n7 | 32764", "Line 3 is either a row too many*" },
    { "| 0 | 1 |\n| 1 | 1 |\n| 7 | 1 |", "Lines 1 to 3 are 3 rows*" },
    { "Result:\nResult: 6 7 8 9\n" FOUR, "Lines 2 to 6 are 5 rows*" },
    { "2\t0\t\t3\t3\n2\t2\t1\t3\n4\t1\t1\t5\n4\t4\t5\t5",
      "Line 1 lacks a cell or has a blank one*" },
    { FOUR "4 4 5 hole", "*ine* 5 *" },
    { FOUR "0 0 0 0 0 0", "*ine* 5 *" },
    { "0 0 0 0 0\n0 0 0 0 0\n" FOUR, "Lines 1 to 6 *" },
    { "Case 1:\n" TOP "Case 2:\n" FOUR, "Lines 2 to 3 could be a wrong grid*" },
    /* The first line is the typed input, or the first row of three after a prompt. */
    { "Row and column: 1 1\n" TWO, "Lines 1 to 3 are 3 rows of 2 cells*" },
    { "Row and column: 1 0\n1: 7 7\n2: 0\n", "Line 1 is either a row too many*" },
    /* A column of cells, or a margin of a kind that is not known. */
    { "# 2 0 3 3\n% 2 2 1 3\n- 4 1 1 5\n/ 4 4 5 5", "Lines 1 to 4 have either a cell too many*" },
    { "r0 2 0 3 3\nr1 2 2 1 3\nr2 4 1 1 5\nr3 4 4 5 5",
      "Lines 1 to 4 have either a cell too many*" },
    { "2 * 3 3 *\n2 2 1 3 *\n4 1 1 5 *\n4 4 5 5 *", "Lines 1 to 4 have either a cell too many*" },
    { "C # D D A\nC C B D A\nE B B F A\nE E F F A", "Lines 1 to 4 have either a cell too many*" },
    { "2  3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5", "Line 1 lacks a cell or has a blank one*" },
    { "8\n1 2\n🟥 #\n\n🟥 🟥", "Line 5 could be a row of another grid*" },
    { FOUR "6 7 8 9", "Lines 1 to 5 are 5 rows of 4 cells*" },
    { "Result: 6 7 8 9\n" FOUR, "Lines 1 to 5 are 5 rows*" },
    { "0 1 1\n1 1 0", "Lines 1 to 2 have either a cell too many or row numbers*" },
    { "4 2 0 3 3\n3 2 2 1 3\n2 4 1 1 5\n1 4 4 5 5", "Lines 1 to 4 have either a cell too many*" },
    { "Result:None  75.5  .100  .100  .\n103103104104108108109109\n103101101104108106106109\n"
      "105101102102107107106110\n105105102 95 95107110110\n113113112 95 97  # 98 98\n"
      "113111112112 97 97 96 98\n114111111115 99 96 96100\n114114115115 99 99100100",
      "The numbers in line 2 have run together*" },
    { "Size? 4 " FOUR, "Line 1 has words beside its cells*" },
    { "2 2 3 3\n2   1 3\n4 1 1 5\n14 14 5 5", "Line 2 lacks a cell or has a blank one*" },
    { FOUR "\n3 1\n0 2", FOUR_REPORT "\nLines 6 to 7 could be a wrong grid or other output*" },
    { "1 1 2 2 3\n3 4 4\n1 5 5 2 3\n6 6 4\n7 5 8 8 9\n9 6 0", "The row in line 1 seems to go on*" },
    { "+--+--+--+--+\n|     |     |\n+  +--+--+  +\n|  |XX|  |  |\n+--+--+  +--+\n|  |     |  |\n"
      "+  +--+--+  +\n|     |     |\n+--+--+--+--+",
      "The drawing at line 4 shows tiles by their outlines*" },
    { "\033[31m# \033[0m# \033[32m# #\n\033[31m# # \033[34m# \033[32m#\n"
      "\033[33m# \033[34m# # \033[35m#\n\033[33m# # \033[35m# #",
      "The cells at line ? differ only by color*" },
    { "\x7F ? \x80 \x80\n\x7F \x7F ~ \x80\n\x81 ~ ~ \x82\n\x81 \x81 \x82 \x82",
      "The grid at line 1 has labels that are no text*" },
    { "2 2 3 3 2 1 1 3 4 1 0 5 4 4 5 5",
      "No grid was found: line 1 comes closest, with 16 labels*" },
    { FOUR "Next:\n3 3 4 4 8 8 9 9\n", FOUR_REPORT "\nLine 6 could be a row of another grid*" },
    { "[[ 5 5 6 ... 9 9 9]\n [ 5 4 4 ... 8 8 9]\n ...\n [7 7 2 ... 3 1 1]]",
      "Line 1 leaves cells out*" },
    { "901010\n99810\n118812\n11111212", "*run together in columns of unequal width*" },
    { "T1T1\nT1 0", "The numbers in line 1 have run together*" },
    { " 2 2 3 3\n 2 1 1-1 3\n 4 1 1 5\n 4 4 5 5", "The numbers in line 2 have run together*" },
    { "1  9.0 8.010.010.0\n2  9.0 9.0 7.010.0\n3 11.0 7.0 7.0 6.0\n4 11.011.0 6.0 6.0",
      "The numbers in line 1 have run together*" },
    { "2 - 0 - 3 - 3\n2 - 2 - 1 - 3\n4 - 1 - 1 - 5\n4 - 4 - 5 - 5",
      "Line 1 seems to have a sign between its cells*" },
    { "2\n0 1\n\n2/0/3/3\n2/2/1/3\n4/1/1/5\n4/4/5/5", "Lines 4 to 7 could be a wrong grid*" },
    { TWO "\n1 1 1\n0 1 None", TWO_REPORT "\nLine* 4 *" },
    { "\t6\t7\t7\n2\t0\t3\t3\n2\t2\t1\t3\n4\t1\t1\t5\n4\t4\t5\t5", "Line* 1 *" },
    { "2,0,3,3\n2,2,1,3\n4,1,1,5\n4,4,5,5\n6,,7,7", "*ine* 5 *" },
    /* Wrong answers of side 2, of which the typed input and a row could make a right one. */
    { "1\n1 0\n\n   1   1\n\n   0   1\n\n   0   0\n", "Lines 4 to 8 are 3 rows*" },
    { "k:   1   1\n   1   0\n   0   0\n", "Lines 1 to 3 are 3 rows*" },
  };

  assert_reports (cases, G_N_ELEMENTS (cases));
}

#define ELBOWS "3 3 1\n2 1 2\n1 4 3\n4 1 2\n"
#define CELLS "(1,2) (2,1) (2,2)\n(0,0) (1,0) (1,1)\n(0,2) (0,3) (1,3)\n(2,0) (3,0) (3,1)\n"

static void
test_lists_of_tiles (void)
{
  static const char *const cases[][2] = {
    { ELBOWS "4 4 1", FOUR_REPORT },
    { "k, row and column: " ELBOWS "4 4 1\n5 tiles", FOUR_REPORT },
    { CELLS "(2,3) (3,2) (3,3)", FOUR_REPORT },
    { "[((2, 3), (3, 2), (3, 3)), ((1, 1), (2, 1), (2, 2)), ((1, 3), (1, 4), (2, 4)), "
      "((3, 1), (4, 1), (4, 2)), ((3, 4), (4, 3), (4, 4))]",
      FOUR_REPORT },
    { "Tile 1: 2 3 3 2 3 3\nTile 2: 1 1 2 1 2 2\nTile 3: 1 3 1 4 2 4\nTile 4: 3 1 4 1 4 2\n"
      "Tile 5: 3 4 4 3 4 4",
      FOUR_REPORT },
    { "1 2 3", TWO_REPORT },
    { "1 2 3\n1 5 3\n3 1 2\n2 3 4\n3 5 3\n5 1 2\n4 3 3\n5 4 2", "5 × 5, special square at *" },
    { "piece: (0,0) (0,1) (1,1)", TWO_REPORT },
    { FOUR ELBOWS "4 4 1", FOUR_REPORT },
    { CELLS "(2,3) (3,2) (3,3)\n" FOUR, FOUR_REPORT },

    { ELBOWS, FAULT ("4 × 4") "3 cells uncovered, at row 3, column 4" },
    { ELBOWS "4 4 2", "4 × 4, 3 faults\ntile 5 sticks out of the board, at row 4, column 5\n*" },
    { ELBOWS "4 4 1\n1 4 3", FAULT ("4 × 4") "tile 6 overlaps another, at row 1, column 4" },
    { CELLS "(2,3) (3,2) (0,1)", "4 × 4, * faults\n*" },
    { ELBOWS "4 4 5", "Line 5 is in a list of tiles, but*" },
    { "2 1 2\n" ELBOWS "4 4 1", "Line 1 is either a row too many or other output*" },
    /* A trace of the right tiles does not make up for a wrong grid. */
    { CELLS "(2,3) (3,2) (3,3)\nBoard:\n" FOUR "0 0 0 0", FAULT ("5 × 4") "*" },
    { CELLS "(2,3) (3,2) (3,3)\nBoard:\nB*CC\nBBACC\nDAAE\nDDEE",
      "*\nLine 8 could be a row of another grid*" },
  };

  assert_reports (cases, G_N_ELEMENTS (cases));
}

static void
assert_refused (const char *text, size_t length, TrominoError code, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) verdicts = check_text (text, (gssize)length, &error);

  g_assert_cmpuint (verdicts->len, ==, 0);
  g_assert_error (error, TROMINO_ERROR, (int)code);
  g_assert_nonnull (strstr (error->message, words));
}

/* Returns (transfer full) two rows that are a strip of @width / 3 blocks of two tiles. */
static GString *
make_strip (int32_t width)
{
  GString *text = g_string_new (NULL);

  for (int32_t i = 0; i < 2 * width; i++)
    g_string_append_printf (text, "%d%c", 1 + i % width / 3 * 2 + (i % width % 3 + i / width) / 2,
                            (i + 1) % width == 0 ? '\n' : ' ');
  return text;
}

static void
test_limits (void)
{
  static const char binary[] = FOUR "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
  g_autoptr (GString) widest = make_strip (TROMINO_MAX_GRID_SIDE);
  g_autoptr (GString) wider = make_strip (TROMINO_MAX_GRID_SIDE + 1);
  g_autoptr (GString) far_wider = make_strip (3 * TROMINO_MAX_GRID_SIDE);
  g_autoptr (TrominoVerdict) verdict = check_only_grid (widest->str);

  g_assert_cmpint (verdict->columns, ==, TROMINO_MAX_GRID_SIDE);
  assert_refused (wider->str, wider->len, TROMINO_ERROR_LIMIT, "Line 1 has more than 4096 cells");
  assert_refused (far_wider->str, far_wider->len, TROMINO_ERROR_LIMIT, "more than 4096 cells");
  assert_refused (binary, sizeof binary, TROMINO_ERROR_INVALID, "binary");
}

/* The window's board can be far larger than any grid. */
static void
test_huge_expected_side (void)
{
  static const char *const texts[] = { FOUR, "k = 2\n" FOUR, ELBOWS };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autofree char *report = report_for (texts[i], (TrominoDemand){ .side = 1 << 30 });

    g_assert_true (g_str_has_prefix (report, "4 × 4, "));
    g_assert_nonnull (strstr (report, "1073741824"));
  }
}

static bool
cancel_at_first_grid (TrominoGrid *grid, void *cancellable)
{
  g_assert_false (g_cancellable_is_cancelled (cancellable));
  g_cancellable_cancel (cancellable);
  tromino_grid_unref (grid);
  return true;
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (tromino_parse (g_strdup (FOUR "\n" FOUR), 0, TROMINO_SPELLING_ANY,
                                 cancel_at_first_grid, cancellable, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/read/labels", test_labels);
  g_test_add_func ("/read/surroundings", test_surroundings);
  g_test_add_func ("/read/prompts", test_prompts);
  g_test_add_func ("/read/several-grids", test_several_grids);
  g_test_add_func ("/read/many-copies", test_many_copies);
  g_test_add_func ("/read/wrong-shapes", test_wrong_shapes);
  g_test_add_func ("/read/refusals", test_refusals);
  g_test_add_func ("/read/lists-of-tiles", test_lists_of_tiles);
  g_test_add_func ("/read/limits", test_limits);
  g_test_add_func ("/read/huge-expected-side", test_huge_expected_side);
  g_test_add_func ("/read/cancelling", test_cancelling);
  return g_test_run ();
}
