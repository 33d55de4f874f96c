/* The rules of an event as a plain value. */
#ifndef CRI_RULES_H
#define CRI_RULES_H

#include <chessrules/rules.h>

#include "../time/control.h"

enum { CRI_RULE_COUNT = CR_RULE_ABSENCE_MS + 1 };

struct cr_rules {
    int64_t values[CRI_RULE_COUNT];
};

void cri_rules_preset(cr_rules *rules, cr_preset preset);

/* Replaces each CR_AUTO with the value that it stands for under these time controls. */
void cri_rules_resolve(cr_rules *rules, const cr_time_control controls[2]);

bool cri_rules_are_resolved(const cr_rules *rules);

/* Whether A.5 applies, as it does to rapid and blitz with too few arbiters. For resolved rules. */
static inline bool cri_rules_unsupervised(const cr_rules *rules)
{
    return rules->values[CR_RULE_CATEGORY] != CR_CATEGORY_STANDARD &&
           !rules->values[CR_RULE_SUPERVISED];
}

#endif
