/* Tells mail that a machine sent from mail that a person did. */
#pragma once

#include "mailer/incoming.h"
#include "mailer/mime.h"

enum mail_sort sort_of(GMimeMessage *message);
