-- shade: the field as pixels

-- 17 dithers, black to clear
dithers={[0]=0.5}
for i,bit in ipairs(split"15,5,13,7,10,0,8,2,14,4,12,6,11,1,9,3") do
 dithers[i]=dithers[i-1]|1<<bit
end

-- marching squares. a case has a
-- bit for each lit corner, and
-- lists the pairs of sides that
-- the edge of the light joins:
--  bits 1 2   sides  1
--       8 4         4 2
--                    3
local cases=split("41,12,42,23,4123,13,43,34,13,1234,23,42,12,41",",",false)

-- a dithered stroke
function glimmer(x,y,to_x,to_y)
 for t=.25,1,.5 do
  circfill(x+(to_x-x)*t,y+(to_y-y)*t,3,7)
 end
end

-- a, b, c and d are the light at a
-- cell's corners, clockwise
function draw_edge(case,left,top,a,b,c,d)
 local xs,ys,sides={a/(a-b)*8,8,d/(d-c)*8,0},{0,b/(b-c)*8,8,a/(a-d)*8},split(cases[case],"")
 for i=1,#sides,2 do
  local from,to=sides[i],sides[i+1]
  glimmer(left+xs[from],top+ys[from],left+xs[to],top+ys[to])
 end
end

-- draw the edge of the light, and
-- list the tones that each cell
-- hides, as a mask for palt().
-- colour 7 shows once it is known,
-- 6 while a corner is lit, 13 in
-- full light, and 2 in the dark.
function march()
 local masks,cell={},0
 veil(.125)
 for top=0,120,8 do
  local at=field+top*8.5
  local a,d=$at,$(at+68)
  for left=0,120,8 do
   at+=4
   local b,c,case=$at,$(at+68),0
   if (a>0) case=1
   if (b>0) case+=2
   if (c>0) case+=4
   if (d>0) case+=8
   if (case>0) poke(known+cell,1)
   if case%15>0 and (flags[cell] or 0)&opaque==0 then
    draw_edge(case,left,top,a,b,c,d)
   end
   if @(known+cell)>0 then
    masks[cell]=case==15 and 0xa000 or case>0 and 0xa004 or 0x8204
   end
   a,d=b,c
   cell+=1
  end
  cell+=1
 end
 fillp()
 return masks
end

-- cells are copied whole from the
-- backdrop, so no tree is in scraps
function draw_ground()
 cls()
 poke(0x5f54,0x80) -- backdrop
 memset(0x5f02,7,14) -- all light
 for cell,mask in pairs(march()) do
  palt(mask)
  spr(cell-cell\17,cell%17*8,cell\17*8)
 end
 poke(0x5f54,0)
 palt()
 plain_colours()
end
