/*
 * What a thing covers on the table: all that is within a radius of a rectangle along the axes. So a
 * base, a marker, a wall and a zone are one kind of shape, and are measured in one way.
 */
#pragma once

#include "board/table/plane.h"

struct outline {
    struct point low, high; /* the rectangle's south-west and north-east corners */
    hundredths radius;
};

/* Things whose edges are no farther apart than this are in contact. */
enum { TOUCH = 1 };

static inline struct outline disc(struct point centre, hundredths radius)
{
    return (struct outline){centre, centre, radius};
}

/* Given any two opposite corners. */
struct outline rectangle(struct point one, struct point other);

struct outline widened(struct outline outline, hundredths margin);
struct point middle_of(struct outline outline);

/* The point of its rectangle that is nearest to `from`. */
struct point core_nearest(struct outline outline, struct point from);

/* From edge to edge. Where round edges overlap, it is below zero. */
hundredths gap_between(struct outline one, struct outline other);
bool in_contact(struct outline one, struct outline other);
bool covers_point(struct outline outline, struct point point);

/* Whether all of `inner` lies in the rectangle of `zone`. */
bool lies_within(struct outline inner, struct outline zone);

/* Whether the line passes inside a round edge, or meets the rectangle at all. */
bool line_meets(struct point from, struct point to, struct outline outline);

/* The point of its edge that is nearest to `from`, which must be outside the rectangle. */
struct point edge_nearest(struct outline outline, struct point from);

/* The rectangle's corner that lies toward a bearing, and the edge's point beyond that. */
struct point corner_toward(struct outline outline, degrees heading);
struct point edge_toward(struct outline outline, degrees heading);
