/* The priority queue of all searches: a binary heap, with the least key first. */
#pragma once

#include "solver/budget.h"

typedef struct
{
  guint64 key, item;
} BwQueueEntry;

/* All zeros are an empty queue; g_free() its `heap`. */
typedef struct
{
  BwQueueEntry *heap;
  gsize count, capacity;
} BwQueue;

/* If memory has run out, the item is lost and the work counter is spent. */
static inline void
bw_queue_add (BwQueue *queue, BwWorkCounter *counter, guint64 key, guint64 item)
{
  if (!bw_work_counter_reserve (counter, queue->heap, queue->capacity, queue->count + 1))
    return;

  gsize at = queue->count++;

  for (; at > 0 && queue->heap[(at - 1) / 2].key >= key; at = (at - 1) / 2)
    queue->heap[at] = queue->heap[(at - 1) / 2];
  queue->heap[at] = (BwQueueEntry){ key, item };
}

/* The queue must not be empty. */
static inline BwQueueEntry
bw_queue_take (BwQueue *queue)
{
  BwQueueEntry *heap = queue->heap;
  BwQueueEntry first = heap[0];
  BwQueueEntry last = heap[--queue->count];
  gsize at = 0;

  for (gsize child = 1; child < queue->count; at = child, child = 2 * at + 1)
    {
      child += heap[child + 1].key < heap[child].key;
      if (heap[child].key >= last.key)
        break;
      heap[at] = heap[child];
    }
  heap[at] = last;
  return first;
}
